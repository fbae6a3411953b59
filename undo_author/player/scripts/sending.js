// Handing the log back, as a file or as a code. The page itself sends nothing anywhere.

import { toCode } from "./code.js";
import { content, say } from "./content.js";
import { actions, button, h } from "./elements.js";
import { noteSent } from "./session.js";

const LONGEST_CHAT_MESSAGE = 2000;

/**
 * @param {string} intro @param {() => Log} log
 * @param {Node[]} questions Their answers go into the log.
 */
export function sendingPanel(intro, log, ...questions) {
  const code = h("textarea", { class: "code", readonly: true, rows: 3, spellcheck: "false" });
  const status = h("p", { class: "status", role: "status" });
  const refresh = () => {
    const text = toCode(log());
    if (text === code.value) return;
    code.value = text;
    status.textContent = text.length > LONGEST_CHAT_MESSAGE ? say("player.long_code") : "";
  };
  const copy = async () => {
    code.select();
    noteSent(log());
    try {
      await navigator.clipboard.writeText(code.value);
      status.textContent = say("player.copied");
    } catch {
      status.textContent = say(
        document.execCommand("copy") ? "player.copied" : "player.copy_by_hand",
      );
    }
  };
  const keep = () => {
    status.textContent = say("player.saved", { name: download(log()) });
    noteSent(log());
  };
  const asked = h("div", {}, ...questions);
  for (const event of ["input", "click"]) asked.addEventListener(event, refresh);
  code.addEventListener("focus", () => code.select());
  code.addEventListener("copy", () => noteSent(log()));
  refresh();
  return h(
    "section",
    { class: "sheet" },
    asked,
    h("h2", {}, say(content.kind === "game" ? "player.send" : "cold.send")),
    h("p", {}, intro),
    actions(button("primary", copy, say("player.copy")), button("plain", keep, say("player.save"))),
    status,
    h("label", { class: "field" }, h("span", { class: "question" }, say("player.code")), code),
  );
}

/** Gives the file's name. @param {Log} log */
function download(log) {
  const title = content.title.toLowerCase().match(/[\p{L}\p{N}]+/gu) ?? [];
  const name = `${[...title.slice(0, 6), log.kind, log.id.slice(0, 6)].join("-")}.json`;
  const file = new Blob([`${JSON.stringify(log, null, 2)}\n`], { type: "application/json" });
  h("a", { href: URL.createObjectURL(file), download: name }).click();
  return name;
}
