// What players send back. It mirrors game/logs/recording.py, and holds marks but no card's text.

import { choices, chosenAt, fateOf, isDecided, replay, scoreOf } from "./rules.js";

/** @param {Deck} deck @param {Session} session @returns {Log} */
export function gameLog(deck, session) {
  const state = replay(deck, session.moves);
  const log = { ...bareLog(deck, session), moves: session.moves };
  const waiting = choices(deck, state).length ? state.visiting : null;
  for (const [key, marks] of Object.entries(marksOf(deck))) {
    const [number, { story, clue, options }] = [Number(key), marks];
    const isRead = state.clues.includes(number);
    if (!state.stories.includes(number)) {
      log.unseen[number] = marks;
      continue;
    }
    const chosen = chosenAt(state, number);
    const fate = chosen && fateOf(deck, chosen);
    const today = { story, clue: isRead ? clue : undefined, options, fate: fate?.mark };
    log.seen[number] = { ...today, points: fate?.points, ...session.earlier[number] };
    if (number === waiting) Object.assign(log.seen[number], { options });
    if (clue && !isRead) log.unseen[number] = { clue };
  }
  const draft = Object.entries(session.drafts).find(([, remark]) => remark.why);
  if (waiting !== null && draft) log.remarks[waiting] = draft[1];
  return { ...log, score: isDecided(deck, state) ? scoreOf(deck, state) : undefined };
}

/** @param {Quiz} quiz @param {Session} session @returns {Log} */
export function coldReadLog(quiz, session) {
  const log = bareLog(quiz, session);
  for (const { number, options } of quiz.decisions) {
    const label = session.picks[number];
    if (label === undefined && !log.remarks[number]) continue;
    log.moves.push(`visit ${number}`, ...(label ? [`choose ${label}`] : []));
    log.seen[number] = session.earlier[number] ?? { options: optionMarks(options) };
  }
  return log;
}

/** @param {Content} content @param {Session} session @returns {Log} */
function bareLog({ version, kind, played, language }, { id, players, remarks, closing, changes }) {
  const said = Object.entries(remarks).filter(([, remark]) => remark.sure || remark.why);
  const answers = { remarks: Object.fromEntries(said), closing, changes };
  const cards = { moves: [], seen: {}, unseen: {} };
  return { version, kind, id, case: played, language, players, ...cards, ...answers };
}

/**
 * The marks of each story that the page holds, with those of its options and its clue.
 * @param {Content & { stories?: Story[], decisions?: Decision[] }} content
 * @returns {Record<number, Seen>}
 */
export function marksOf({ stories = [], decisions = [] }) {
  return Object.fromEntries([
    ...decisions.map(({ number, options }) => [number, { options: optionMarks(options) }]),
    ...stories.map(({ number, mark, clue, options }) => [
      number,
      { story: mark, clue: clue?.mark, options: optionMarks(options) },
    ]),
  ]);
}

/** @param {BareOption[]} options */
function optionMarks(options) {
  return Object.fromEntries(options.map((option) => [option.label, option.mark]));
}
