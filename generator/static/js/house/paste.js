// A way in for a link where there is no address bar, as in the book's icon on a home screen.

import { call, warmUp } from "../runtime.js";
import { url } from "../site.js";
import { html, useState } from "../ui.js";
import { Problem } from "./parts.js";

/** It opens the link's page, unless `onHouse` would like the rules that it holds. */
export function PasteLink({ onHouse }) {
  const [state, setState] = useState({});
  const open = async (event) => {
    event.preventDefault();
    const form = event.currentTarget;
    setState({ isBusy: true });
    try {
      const { link, house } = await call("house.open_link", { link: form.link.value });
      setState({});
      form.reset();
      if (house && onHouse) onHouse(house);
      else location.assign(url(link));
    } catch (error) {
      setState({ problem: error.message });
    }
  };
  return html`
    <form class="house-paste" onSubmit=${open}>
      <label class="field">
        Paste a link
        <input name="link" placeholder="To house rules, or a game" required inputmode="url" autocomplete="off" autocapitalize="off" spellcheck=${false}
          onFocus=${() => warmUp("house")} />
      </label>
      <button class="button" disabled=${state.isBusy}>Open it</button>
    </form>
    <${Problem}>${state.problem}<//>`;
}
