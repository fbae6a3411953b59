// The piles that are read in order: instructions and solutions.

import { textFront } from "./cards.js";
import { say } from "./content.js";
import { actions, button, h } from "./elements.js";
import { go, session } from "./session.js";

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
