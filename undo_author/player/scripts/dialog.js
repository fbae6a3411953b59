// Asking before anything is spent.

import { say } from "./content.js";
import { actions, button, h, pause } from "./elements.js";

/**
 * The focus starts on the question, so that a held key confirms nothing.
 * @param {{ question: string, picture?: Node, body: (Node | false)[], yes: string }} parts
 * @param {() => void} act
 */
export function ask({ question, picture, body, yes }, act) {
  if (document.querySelector("dialog[open]")) return;
  const heading = h("h2", { id: "question", tabindex: -1 }, question);
  const dialog = h("dialog", { "aria-labelledby": "question" });
  const confirm = () => {
    if (!dialog.open) return;
    dialog.close();
    act();
  };
  const leave = () => {
    dialog.close();
    pause(document.body);
  };
  const answers = actions(
    button("primary", confirm, yes),
    button("plain", leave, say("player.not_yet")),
  );
  if (picture) dialog.append(h("div", { class: "picture" }, picture));
  dialog.append(h("div", { class: "asking" }, heading, ...body, answers));
  dialog.addEventListener("close", () => dialog.remove());
  document.body.append(dialog);
  dialog.showModal();
  heading.focus();
  pause(dialog);
}
