// A result to send to a group chat. It tells the day, the game and right or wrong: nothing that helps with the hand.

import { button, element } from "../element.js";
import { dayBefore, dayName, linkTo } from "./days.js";

const message = ({ day, game, mark, correct }) =>
  [
    `🃏 The hand of the day: ${dayName(day)}`,
    `${game}. ${correct ? "✅ I called it." : "❌ It caught me."} Can you say who wins?`,
    linkTo(day, mark),
  ].join("\n");

/** The elements that show a result, and offer to send it. */
export function resultView(result) {
  const text = message(result);
  const bubble = element("p", "today-message", text);
  const said = element("p", "hint");
  said.setAttribute("role", "status");

  async function copy() {
    try {
      await navigator.clipboard.writeText(text);
      said.textContent = "Copied. Paste it into your chat.";
    } catch {
      said.textContent = "This browser won't copy it for you. The message is selected: copy it from there.";
      getSelection().selectAllChildren(bubble);
      bubble.scrollIntoView({ block: "center" });
    }
  }

  // Closing the share sheet rejects, and is no failure.
  const share = () => navigator.share({ text }).catch((error) => error.name === "AbortError" || copy());
  const buttons = navigator.share
    ? [button("button primary", share, "Share my result"), button("button", copy, "Copy it")]
    : [button("button primary", copy, "Copy my result")];
  const earlier = Object.assign(element("a", "", "The day before"), { href: linkTo(dayBefore(result.day)) });
  return [
    element("h2", "", "Try it on your table"),
    element("p", "aside", "This is all that they will see. It gives nothing away."),
    bubble,
    element("div", "today-send", element("div", "buttons", ...buttons), said),
    element("p", "aside today-earlier", "Want another? ", earlier, " had a hand too."),
  ];
}
