// The two sides of each card. A back is handed only what players may see face down.

import { content, say, signed } from "./content.js";
import { h, icon, line, prose, spoken } from "./elements.js";

/** @param {string} drawing @param {string | number} badge */
function emblem(drawing, badge) {
  const look = `${badge}`.length > 3 ? "emblem long" : "emblem";
  return h("span", { class: look, "aria-hidden": "true" }, icon(drawing), h("b", {}, `${badge}`));
}

/**
 * @param {string} pile @param {string} drawing @param {string | number} badge
 * @param {(Node | string | false)[]} lines
 */
export function back(pile, drawing, badge, ...lines) {
  return h("span", { class: `card back ${pile}` }, emblem(drawing, badge), ...lines);
}

/**
 * Names the card that an element shows, for the workbench to lead from it to its text.
 * @template {HTMLElement} Card @param {string} name Such as `fate:4B`. @param {Card} card
 */
export function named(name, card) {
  card.dataset.card = name;
  return card;
}

/** @param {Story} story */
export function storyLines(story) {
  return story.back.flatMap((runs, index) => [line(runs, index ? "where" : "when"), " "]);
}

/** @param {Story} story */
export function storyBack(story) {
  const name = spoken(`${say("card.story", { id: story.number })}: `);
  const pile = story.death ? "death" : "story";
  const card = back(pile, "dial", story.number, name, ...storyLines(story));
  return named(`story:${story.number}`, card);
}

/** @param {number} number @param {Clue} clue */
export function clueBack(number, clue) {
  const name = spoken(`${say("card.clue", { id: number })}: `);
  return named(`clue:${number}`, back("clue", "lens", number, name, line(clue.title, "when")));
}

/** @param {FateId} id */
export function fateBack(id) {
  return named(`fate:${id.join("")}`, back("fate", "diamond", id.join("")));
}

/**
 * @param {string} pile @param {string} name What a screen reader calls it.
 * @param {string | number} badge @param {(Node | string | false)[]} title
 * @param {(Node | false)[]} body
 */
export function front(pile, name, badge, title, ...body) {
  const shown = h("span", { class: "badge", "aria-hidden": "true" }, `${badge}`);
  const titles = h("span", { class: "titles" }, ...title);
  const head = h("h2", {}, spoken(`${name} `), badge !== "" && shown, titles);
  return h("article", { class: `card front ${pile}` }, head, ...body);
}

/** A card's picture, if it has one, and its text. @param {Face} face @returns {(Node | false)[]} */
export function pictured({ image, text }) {
  const { pictures, shapes } = /** @type {Deck} */ (content);
  const src = Object.hasOwn(pictures, image) && pictures[image];
  // With its size known before it is decoded, the text under it does not move.
  const size = { width: 640, height: Math.round(640 * (shapes[image] ?? 1)) };
  return [!!src && h("img", { src, alt: "", ...size }), prose(text)];
}

/** @param {Story} story @param {Node | false} foot Its options. */
export function storyFront(story, foot) {
  const name = say("card.story", { id: story.number });
  const pile = story.death ? "death" : "story";
  const card = front(pile, name, story.number, storyLines(story), ...pictured(story), foot);
  return named(`story:${story.number}`, card);
}

/** @param {number} number @param {Clue} clue */
export function clueFront(number, clue) {
  const title = [line(clue.title, "when")];
  const card = front("clue", say("card.clue", { id: number }), number, title, ...pictured(clue));
  return named(`clue:${number}`, card);
}

/** @param {FateId} id @param {Fate} fate */
export function fateFront(id, fate) {
  const card = front(
    "fate",
    say("card.fate", { id: id.join("") }),
    id.join(""),
    [],
    h("p", { class: `points ${tone(fate.points)}` }, signed(fate.points)),
    ...pictured(fate),
    fate.rules.length > 0 && prose(fate.rules, "panel"),
  );
  return named(`fate:${id.join("")}`, card);
}

/** @param {"instruction" | "solution"} pile @param {TextCard} card @param {number} number */
export function textFront(pile, card, number) {
  const title = card.title.length ? line(card.title) : say(`deck.${pile}`);
  const name = say(`card.${pile}`, { id: number });
  const face = front(pile, name, number, [h("span", { class: "when" }, title)], ...pictured(card));
  return named(`${pile}:${number}`, face);
}

/** @param {number} points */
export function tone(points) {
  return points > 0 ? "good" : points < 0 ? "bad" : "neutral";
}

/** The card as it turns over, with the focus on it. @param {HTMLElement} face @param {HTMLElement} reverse */
export function turning(face, reverse) {
  face.dataset.focus = "";
  reverse.setAttribute("aria-hidden", "true");
  const card = h("div", { class: "turning" }, h("div", {}, face, reverse));
  // Text stays blurred for as long as it is drawn in three dimensions.
  card.addEventListener("animationend", () => card.classList.add("turned"));
  return card;
}

/** Backs spread out like a hand of cards. @param {string} look @param {HTMLElement[]} backs */
export function fan(look, backs) {
  backs.forEach((card, index) =>
    card.style.setProperty("--place", `${index - (backs.length - 1) / 2}`),
  );
  return h("div", { class: `fan ${look}`, "aria-hidden": "true" }, ...backs);
}
