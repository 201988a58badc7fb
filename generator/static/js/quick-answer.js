// <quick-answer words="flush vs straight"> goes under any search box. It stays empty unless the words compare two hands.
// It fires `answered` when its answer changes.

const AGAINST =
  /\b(?:vs?|versus|against|or|than|(?:beat(?:s|en|ing)?|loses?|lost)(?: (?:by|to))?|(?:trump|outrank|top)s?)\b|[<>]/i;
const LONGEST = 200;

customElements.define(
  "quick-answer",
  class extends HTMLElement {
    static observedAttributes = ["words"];

    connectedCallback() {
      this.setAttribute("aria-live", "polite");
    }

    async attributeChangedCallback(_, before, words) {
      if (words === before) return;
      const isWanted = () => this.getAttribute("words") === words;
      const show = (...nodes) => {
        if (!isWanted() || !(nodes.length || this.firstChild)) return;
        this.replaceChildren(...nodes);
        this.dispatchEvent(new Event("answered"));
      };
      if (words.length > LONGEST || !AGAINST.test(words)) return show();
      try {
        const { answerTo } = await import("./compare/typed.js");
        show(...(await answerTo(words, AGAINST, isWanted, show)));
      } catch (error) {
        console.warn(error); // the search itself goes on
        show();
      }
    }
  },
);

/** For a plain form, which has no script of its own to do this. */
export function answerAsTyped(box) {
  const answer = document.createElement("quick-answer");
  box.form.after(answer);
  const follow = () => answer.setAttribute("words", box.value);
  box.addEventListener("input", follow);
  addEventListener("pageshow", follow);
  follow();
}
