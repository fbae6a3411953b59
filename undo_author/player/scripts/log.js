// What players send back. It mirrors game/logs/recording.py: only cards that were face up are in it.

import { chosenAt, fateOf, isDecided, replay, scoreOf, storyOf } from "./rules.js";

/** @param {Deck} deck @param {Session} session @returns {Log} */
export function gameLog(deck, session) {
  const state = replay(deck, session.moves);
  const log = { ...bareLog(deck, session), moves: session.moves };
  for (const number of state.stories) {
    const story = storyOf(deck, number);
    const chosen = chosenAt(state, number);
    const fate = chosen && fateOf(deck, chosen);
    log.seen[number] = {
      story: story.mark,
      clue: state.clues.includes(number) ? story.clue?.mark : undefined,
      options: optionMarks(story.options),
      fate: fate?.mark,
      points: fate?.points,
    };
  }
  return { ...log, score: isDecided(deck, state) ? scoreOf(deck, state) : undefined };
}

/** @param {Quiz} quiz @param {Session} session @returns {Log} */
export function coldReadLog(quiz, session) {
  const log = bareLog(quiz, session);
  for (const { number, options } of quiz.decisions) {
    const label = session.picks[number];
    if (label === undefined) continue;
    log.moves.push(`visit ${number}`, ...(label === null ? [] : [`choose ${label}`]));
    log.seen[number] = { options: optionMarks(options) };
  }
  return log;
}

/** @param {Content} content @param {Session} session @returns {Log} */
function bareLog({ version, kind, played, language }, { id, players, remarks, closing }) {
  const said = Object.entries(remarks).filter(([, remark]) => remark.sure || remark.why);
  const answers = { remarks: Object.fromEntries(said), closing };
  return { version, kind, id, case: played, language, players, moves: [], seen: {}, ...answers };
}

/** @param {BareOption[]} options */
function optionMarks(options) {
  return Object.fromEntries(options.map((option) => [option.label, option.mark]));
}
