// Before the first turn: the box, and the instruction cards.

import { back, fan, textFront } from "./cards.js";
import { content, say } from "./content.js";
import { actions, button, h, optional, typed } from "./elements.js";
import { go, save, session } from "./session.js";

/**
 * @param {string} kicker @param {string} intro @param {string} who The question for names.
 * @param {() => void} begin @returns {Drawing}
 */
export function coverScreen(kicker, intro, who, begin) {
  const names = h("input", { type: "text", maxlength: 300, autocomplete: "off" });
  names.value = session.players.join(", ");
  names.addEventListener("input", () => {
    session.players = names.value
      .split(",")
      .map(typed)
      .filter(Boolean)
      .slice(0, content.limits.players);
    save();
  });
  const field = h("label", { class: "field" }, optional(who), names);
  const form = h(
    "form",
    {},
    field,
    actions(h("button", { class: "primary" }, say("player.begin"))),
  );
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    begin();
  });
  const backs = [
    back("clue", "lens", "?"),
    back("story", "dial", "†"),
    back("fate", "diamond", "±"),
  ];
  const box = h(
    "main",
    { class: "centred cover" },
    fan("box", backs),
    h("p", { class: "kicker" }, kicker),
    h("h1", { dir: "auto" }, content.title),
    content.authors && h("p", { class: "authors" }, say("player.by", { authors: content.authors })),
    h("p", {}, intro),
    form,
    h("p", { class: "note" }, say("player.private")),
  );
  return [box];
}

/**
 * One card of a pile that is read in order, and the buttons to leaf through it.
 * @param {"instruction" | "solution"} pile @param {TextCard[]} cards
 * @param {string} last The words on the button that leaves. @param {() => void} leave
 */
export function leafing(pile, cards, last, leave) {
  const { screen } = session.place;
  const place = Math.min(Math.max(session.place.card, 0), cards.length - 1);
  const card = cards[place];
  const left = cards.length - place - 1;
  const stack = h(
    "div",
    { class: `stack ${pile}`, "data-under": Math.min(left, 2) },
    card && textFront(pile, card, place + 1),
  );
  const buttons = actions(
    left
      ? button("primary", () => go(screen, place + 1), say("player.next"))
      : button("primary", leave, last),
    place > 0 && button("plain", () => go(screen, place - 1), say("player.previous")),
    left > 0 && button("plain", leave, last),
  );
  const count = say("player.card_of", { n: place + 1, total: cards.length });
  return [h("p", { class: "kicker" }, `${say(`deck.${pile}`)} · ${count}`), stack, buttons];
}
