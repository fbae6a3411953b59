// After the last turn: the players' theory, the ending, their verdict, and the solution if they wish.

import { back, front, named, pictured, turning } from "./cards.js";
import { say, signed, withMinus } from "./content.js";
import { ask } from "./dialog.js";
import { actions, button, h, scale, textField } from "./elements.js";
import { framed } from "./frame.js";
import { deck } from "./moves.js";
import { earnedBonuses, endingFor, fateOf, scoreOf } from "./rules.js";
import { sendingPanel } from "./sending.js";
import { currentLog, go, save, session } from "./session.js";
import { fateChip } from "./table.js";

const answerSize = (/** @type {number} */ rows) => ({ rows, maxlength: deck.limits.answer });

/** @param {Closing} answers */
function noteClosing(answers) {
  Object.assign(session.closing, answers);
  save();
}

function commentField() {
  return textField(say("player.comment"), session.closing.comment, answerSize(3), (text) =>
    noteClosing({ comment: text }),
  );
}

function endingBack() {
  return back("ending", "diamond", "•", h("span", { class: "when" }, say("player.ending")));
}

/** @param {State} state */
export function theoryScreen(state) {
  const tell = () => {
    session.told = true;
    go("ending", 0, true);
  };
  const { theory } = session.closing;
  const sheet = h(
    "section",
    { class: "sheet" },
    h("h2", {}, say("player.before_ending")),
    h("p", {}, say("player.theory_intro")),
    textField(say("player.theory"), theory, answerSize(6), (text) => noteClosing({ theory: text })),
    actions(
      button("primary", tell, say("player.do_ending")),
      button("plain", () => go("row"), say("player.see_cards")),
    ),
  );
  const sealed = h("div", { class: "sealed", "aria-hidden": "true" }, endingBack());
  return framed(state, "closing", sealed, sheet);
}

/** @param {State} state @param {boolean} isFresh */
export function endingScreen(state, isFresh) {
  const face = endingFront(state);
  const ways = actions(
    deck.solutions.length > 0 && button("primary", askForSolution, say("player.solution")),
    button("plain", () => go("row"), say("player.see_cards")),
  );
  const { rating } = session.closing;
  const steps = [1, 2, 3, 4, 5].map(String);
  const panel = sendingPanel(
    say("player.send_intro"),
    currentLog,
    scale(say("player.rating"), steps, rating, (step) => noteClosing({ rating: step })),
    commentField(),
  );
  const card = isFresh ? turning(face, endingBack()) : face;
  return framed(state, "closing", h("div", { class: "outcome" }, card, ways), panel);
}

/** @param {State} state */
function endingFront(state) {
  const score = scoreOf(deck, state);
  const ending = endingFor(deck, score);
  const bonuses = earnedBonuses(deck, state).map(({ id, points }) => {
    const name = h("span", {}, say("table.bonus", { id: id.join("") }));
    return h("span", { class: "chip fate" }, name, " ", h("b", {}, signed(points)));
  });
  const chips = [...state.fates.map(fateChip), ...bonuses].map((chip) => h("li", {}, chip));
  const uncounted = state.fates.filter((id) => fateOf(deck, id).uncounted).map((id) => id.join(""));
  const title = ending ? say(ending.saved ? "player.won" : "player.lost") : say("table.over");
  const card = front(
    ending?.saved ? "ending won" : "ending",
    say("player.ending"),
    "",
    [h("span", { class: "when" }, title)],
    h("p", { class: "points" }, h("small", {}, say("table.score")), " ", withMinus(score)),
    ...(ending ? pictured(ending) : [h("p", {}, say("table.no_ending", { score }))]),
    uncounted.length > 0 &&
      h("p", { class: "panel" }, say("table.uncounted", { fates: uncounted.join(", ") })),
    chips.length > 0 && h("ul", { class: "tally" }, ...chips),
  );
  return named(`ending:${ending ? deck.endings.indexOf(ending) + 1 : 0}`, card);
}

function askForSolution() {
  const body = [h("p", {}, say("player.solution_tells"))];
  const picture = back(
    "solution",
    "diamond",
    1,
    h("span", { class: "when" }, say("deck.solution")),
  );
  ask({ question: say("player.ask_solution"), picture, body, yes: say("player.do_solution") }, () =>
    go("solution"),
  );
}

/** For a group that stops before the end. @param {State} state */
export function sendScreen(state) {
  const panel = sendingPanel(say("player.send_early_intro"), currentLog, commentField());
  return framed(
    state,
    "centred",
    panel,
    actions(button("plain", () => go("row"), say("player.to_row"))),
  );
}
