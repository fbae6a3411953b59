// The moves that players can make, each behind a question.

import { clueBack, fateBack, storyBack } from "./cards.js";
import { content, say } from "./content.js";
import { ask } from "./dialog.js";
import { h, prose, scale, textField } from "./elements.js";
import { choices, isDecided, readableClues, replay } from "./rules.js";
import { go, save, session } from "./session.js";

export const deck = /** @type {Deck} */ (content);

/** @param {string[]} moves */
function play(...moves) {
  replay(deck, [...session.moves, ...moves]);
  session.moves.push(...moves);
}

/** A turn stays open for its magnifier until players move on. @param {State} state */
function endOfTurn(state) {
  return state.visiting === null ? [] : ["end"];
}

/** @param {State} state @param {Story} story */
export function askToVisit(state, story) {
  const { visiting } = state;
  if (visiting !== null && choices(deck, state).length) {
    const body = [h("p", {}, say("player.waits", { id: visiting }))];
    const yes = say("player.to_decision", { id: visiting });
    ask({ question: say("player.decide_first"), body, yes }, () => go("story", visiting));
  } else if (!isDecided(deck, state)) {
    const question = say("player.ask_visit", { id: story.number });
    const body = [h("p", {}, say("player.visit_costs", { n: state.timeCards }))];
    ask({ question, picture: storyBack(story), body, yes: say("player.do_visit") }, () => {
      play(...endOfTurn(state), `visit ${story.number}`);
      go("story", story.number, true);
    });
  }
}

/** @param {State} state @param {number} number @param {Clue} clue */
export function askToRead(state, number, clue) {
  const question = say("player.ask_clue", { id: number });
  const body = [h("p", {}, say("player.clue_costs", { n: state.magnifiers }))];
  ask({ question, picture: clueBack(number, clue), body, yes: say("player.do_clue") }, () => {
    play(`clue ${number}`);
    go("story", number, true);
  });
}

/** @param {number} number @param {StoryOption} option */
export function askToChoose(number, { label, text }) {
  const remark = (session.drafts[label] ??= {});
  const note = (/** @type {Remark} */ said) => {
    Object.assign(remark, said);
    save();
  };
  const steps = [1, 2, 3].map((step) => say(`table.sure_${step}`));
  const size = { rows: 2, maxlength: deck.limits.reason };
  const body = [
    prose(text, "quoted"),
    scale(say("player.how_sure"), steps, remark.sure, (sure) => note({ sure })),
    textField(say("player.why"), remark.why, size, (why) => note({ why })),
  ];
  const question = say("player.ask_choice", { id: label });
  const yes = say("player.do_choice", { id: `${number}${label}` });
  ask({ question, picture: fateBack([number, label]), body, yes }, () => {
    play(`choose ${label}`);
    session.remarks[number] = remark;
    session.drafts = {};
    delete session.earlier[number]?.options;
    go("story", number, true);
  });
}

/** @param {State} state */
export function finish(state) {
  const end = () => {
    play(...endOfTurn(state));
    go("theory");
  };
  const clues = readableClues(deck, state).sort((a, b) => a - b);
  if (!clues.length) return end();
  const body = [h("p", {}, say("player.magnifier_left", { clues: clues.join(", ") }))];
  ask({ question: say("player.ask_ending"), body, yes: say("player.do_without") }, end);
}
