// The first screen: the box, the games that this browser keeps, and the start of a new one.
// Another group may be looking, so it shows no card and no score.

import { back, fan } from "./cards.js";
import { content, say } from "./content.js";
import { ask } from "./dialog.js";
import { actions, button, h, optional, pause, typed } from "./elements.js";
import { sendingPanel } from "./sending.js";
import { begin, goOn, resumed, toCover } from "./session.js";
import { allShelved, unshelve } from "./shelf.js";
import { isOfThisCase } from "./versions.js";

let typedNames = "";

/**
 * @param {{ kicker: string, intro: string, who: string, sendIntro: string }} texts
 * @param {string} first The screen that follows.
 * @param {(kept: Kept) => string} progress Says how far a kept game has got.
 * @returns {Drawing}
 */
export function coverScreen({ kicker, intro, who, sendIntro }, first, progress) {
  const games = allShelved().filter(({ log }) => log.moves.length > 0 && isOfThisCase(log));
  if (games.some(({ log }) => String(log.players) === String(playersTyped()))) typedNames = "";
  // This is no form, since a frame may forbid submitting one.
  const names = h("input", { type: "text", maxlength: 300, autocomplete: "off" });
  const start = () => begin(playersTyped(), first);
  names.value = typedNames;
  names.addEventListener("input", () => (typedNames = names.value));
  names.addEventListener("keydown", (key) => key.key === "Enter" && !key.isComposing && start());
  const anew = h(
    "div",
    { class: "anew" },
    h("label", { class: "field" }, optional(who), names),
    actions(button("primary", start, say(games.length ? "player.begin_anew" : "player.begin"))),
  );
  const backs = [
    back("clue", "lens", "?"),
    back("story", "dial", "†"),
    back("fate", "diamond", "±"),
  ];
  const kept = games.map((game) => keptGame(game, progress(game), sendIntro));
  const box = h(
    "main",
    { class: "centred cover" },
    !games.length && fan("box", backs),
    h("p", { class: "kicker" }, kicker),
    h("h1", { dir: "auto" }, content.title),
    content.authors && h("p", { class: "authors" }, say("player.by", { authors: content.authors })),
    content.played.revision && h("p", { class: "note", dir: "auto" }, content.played.revision),
    games.length > 0 && h("ul", { class: "kept", "aria-label": say("player.kept") }, ...kept),
    h("p", {}, intro),
    anew,
    h("p", { class: "note" }, say("player.private")),
  );
  return [box];
}

function playersTyped() {
  return typedNames.split(",").map(typed).filter(Boolean).slice(0, content.limits.players);
}

/** @param {Kept} kept @param {string} progress @param {string} sendIntro */
function keptGame(kept, progress, sendIntro) {
  const { log, time, sent } = kept;
  const canGoOn = resumed(kept) !== undefined;
  const day = new Date(time).toLocaleString([], { dateStyle: "medium", timeStyle: "short" });
  const state = [day, progress, sent !== log.changes && say("player.unsent")].filter(Boolean);
  const panel = h("div", {});
  const send = () => {
    panel.replaceChildren(sendingPanel(sendIntro, () => log));
    pause(document.body);
  };
  return h(
    "li",
    {},
    h("b", { dir: "auto" }, log.players.join(", ") || say("player.kept")),
    h("p", { class: "state" }, state.join(" · ")),
    !canGoOn && h("p", {}, say("player.cards_changed")),
    actions(
      canGoOn && button("primary go-on", () => goOn(kept), say("player.go_on")),
      button(canGoOn ? "plain" : "primary", send, say("player.send_kept")),
      button("link", () => askToRemove(log), say("player.remove")),
    ),
    panel,
  );
}

/** @param {Log} log */
function askToRemove({ id }) {
  const body = [h("p", {}, say("player.remove_loses"))];
  ask({ question: say("player.ask_remove"), body, yes: say("player.do_remove") }, () => {
    unshelve(id);
    toCover();
  });
}
