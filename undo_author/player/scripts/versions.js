// Whether a kept game is of this case, and whether it can go on although the cards have changed.

import { content } from "./content.js";
import { marksOf } from "./log.js";

/** Each mark by its place, such as `3 clue` or `3 option A`. @param {Record<number, Seen>} cards */
function byPlace(cards) {
  const pairs = Object.entries(cards).flatMap(([number, { story, clue, fate, options }]) => [
    ...Object.entries({ story, clue, fate }).map(([pile, mark]) => [`${number} ${pile}`, mark]),
    ...Object.entries(options ?? {}).map(([label, mark]) => [`${number} option ${label}`, mark]),
  ]);
  return new Map(/** @type {[string, string][]} */ (pairs.filter(([, mark]) => mark)));
}

const todaysMarks = new Set(byPlace(marksOf(content)).values());

/** All pages on a disk may share one storage, so it holds games of other cases too. @param {Log} log */
export function isOfThisCase(log) {
  const { cards, title } = content.played;
  if (log.case.cards === cards || (title && log.case.title === title)) return true;
  const marks = [...byPlace(log.seen).values()];
  return 2 * marks.filter((mark) => todaysMarks.has(mark)).length > marks.length;
}

/**
 * Whether every card that players have seen is still in its place, with at most another wording.
 * @param {Log} then @param {Log} now The log of the same moves on today's cards.
 */
export function staysInPlace(then, now) {
  const [before, after] = [byPlace(then.seen), byPlace(now.seen)];
  const oldMarks = new Set([...before.values(), ...byPlace(then.unseen).values()]);
  const reworded = [...before].filter(([place, mark]) => after.get(place) !== mark);
  const hasMoved = (/** @type {[string, string]} */ [place, mark]) =>
    todaysMarks.has(mark) || !after.has(place) || oldMarks.has(after.get(place) ?? "");
  const figures = (/** @type {Log} */ log) =>
    String([log.case.stories, log.score, Object.values(log.seen).map((seen) => seen.points)]);
  return (
    figures(then) === figures(now) &&
    before.size === after.size &&
    2 * reworded.length <= before.size &&
    !reworded.some(hasMoved)
  );
}
