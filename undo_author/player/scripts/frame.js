// What stands around every screen of a game: the stocks and the score, and the ways out.

import { say, withMinus } from "./content.js";
import { button, h, icon } from "./elements.js";
import { deck } from "./moves.js";
import { isOver, scoreOf } from "./rules.js";
import { go, toCover } from "./session.js";

const MOST_TOKENS = 14;

/**
 * @param {State} state @param {string} look @param {(Node | false)[]} parts
 * @returns {Drawing}
 */
export function framed(state, look, ...parts) {
  const score = h("b", {}, withMinus(scoreOf(deck, state)));
  const stocks = h(
    "ul",
    { class: "stocks" },
    stock("time", "clock", "count.time_cards", state.timeCards, deck.timeCards),
    stock("magnifier", "glass", "count.magnifiers", state.magnifiers, deck.magnifiers),
    h("li", { class: "score" }, h("span", {}, say("table.score")), " ", score),
  );
  const ways = h(
    "footer",
    {},
    button("link", () => go("rules"), say("deck.instruction")),
    !isOver(deck, state) && button("link", () => go("send"), say("player.send_early")),
    button("link", toCover, say("player.start_again")),
  );
  const header = h("header", {}, h("h1", { dir: "auto" }, deck.title), stocks);
  return [header, h("main", { class: look }, ...parts), ways];
}

/**
 * A small card for each that is left, and an empty place for each that is spent.
 * @param {string} pile @param {string} drawing @param {string} key
 * @param {number} left @param {number} full
 */
function stock(pile, drawing, key, left, full) {
  const places = Math.min(Math.max(left, full, 1), MOST_TOKENS);
  const tokens = Array.from({ length: places }, (_, index) =>
    h("span", { class: index < left ? "token" : "token spent" }, icon(drawing)),
  );
  const shown = h("span", { class: "tokens" }, ...tokens);
  return h("li", { class: `stock ${pile}` }, shown, h("span", {}, say(key, { n: left })));
}
