// The table: the row of stories, and one story laid out with its clue and its fate.

import {
  clueBack,
  clueFront,
  fan,
  fateBack,
  fateFront,
  named,
  storyBack,
  storyFront,
  storyLines,
  tone,
  turning,
} from "./cards.js";
import { say, signed } from "./content.js";
import { actions, button, h, icon, line, prose, spoken } from "./elements.js";
import { framed } from "./frame.js";
import { askToChoose, askToRead, askToVisit, deck, finish } from "./moves.js";
import {
  choices,
  chosenAt,
  earnedBonuses,
  fateOf,
  isDecided,
  isOver,
  partsOf,
  readableClues,
} from "./rules.js";
import { go, session } from "./session.js";

const MOST_IN_A_FAN = 5;

/** @param {State} state */
export function rowScreen(state) {
  const { visiting } = state;
  const waits = visiting !== null && choices(deck, state).length > 0;
  let task = say("player.pick_story");
  if (waits) task = say("player.waits", { id: visiting });
  else if (isDecided(deck, state)) task = say("player.read_again");
  else if (readableClues(deck, state).length) task += ` ${say("player.magnifier_open")}`;
  const next = wayOn(state);
  const row = h("ol", { class: "row" }, ...deck.stories.map((story) => slot(state, story)));
  return framed(state, "table", prompt(state, `${task} ${bonusNotes(state)}`, next, !waits), row);
}

/** The one thing to do next, unless that is to pick a story. @param {State} state */
function wayOn(state) {
  const { visiting } = state;
  if (visiting !== null && choices(deck, state).length > 0) {
    return button(
      "primary",
      () => go("story", visiting),
      say("player.to_decision", { id: visiting }),
    );
  }
  return isDecided(deck, state) && button("primary", () => finish(state), say("player.to_ending"));
}

/**
 * A turn keeps its number until the next visit, since its magnifier may still be spent.
 * @param {State} state @param {string} task @param {Node | false} next
 * @param {boolean} looksAhead The screen asks for the next visit.
 */
function prompt(state, task, next, looksAhead = false) {
  const n = Math.max(state.stories.length - (looksAhead ? 0 : 1), 1);
  const player = session.players[(n - 1) % session.players.length];
  let whose = player ? say("table.turn_of", { n, player }) : say("table.turn", { n });
  if (looksAhead && n > 1) whose = say("player.next_turn", { turn: whose });
  if (isOver(deck, state)) whose = say("table.over");
  else if (isDecided(deck, state)) whose = say("player.last_turn_over");
  return h("div", { class: "prompt" }, h("div", {}, h("h2", {}, whose), h("p", {}, task)), next);
}

/**
 * Why the score is not the sum of the fates' points, or has just stopped differing from it.
 * @param {State} state @param {number} [story] Tell only of the bonuses that this story bears on.
 */
function bonusNotes(state, story) {
  const earned = earnedBonuses(deck, state).map(({ bonus }) => bonus);
  const notes = state.fates.flatMap((id) =>
    fateOf(deck, id).bonuses.flatMap((bonus) => {
      const counts = earned.includes(bonus);
      const stories = [id, ...bonus.ifUp, ...bonus.unlessUp].map(([number]) => number);
      const gaps = { id: id.join(""), points: signed(bonus.points) };
      const isTold = story === undefined ? counts : stories.includes(story);
      return isTold ? [say(counts ? "player.bonus_counts" : "player.bonus_idle", gaps)] : [];
    }),
  );
  return notes.join(" ");
}

/** @param {State} state @param {Story} story */
function pickUp(state, story) {
  return state.stories.includes(story.number)
    ? go("story", story.number)
    : askToVisit(state, story);
}

/** A story's place in the row, with its clue tucked under it. @param {State} state @param {Story} story */
function slot(state, story) {
  const { number, clue } = story;
  const isUp = state.stories.includes(number);
  const chosen = chosenAt(state, number);
  const isRead = state.clues.includes(number);
  const tab =
    clue &&
    h(
      "span",
      { class: isRead ? "tab clue read" : "tab clue" },
      icon("glass"),
      spoken(` ${say(isRead ? "table.clue_read" : "table.clue")}: `),
      line(clue.title),
    );
  const card = isUp ? named(`story:${number}`, smallFront(story, chosen)) : storyBack(story);
  const side = spoken(` (${say(isUp ? "player.face_up" : "player.face_down")})`);
  const waits = state.visiting === number && choices(deck, state).length > 0;
  const place = button(
    waits ? "slot current" : "slot",
    () => pickUp(state, story),
    card,
    side,
    tab,
  );
  place.disabled = !isUp && isDecided(deck, state);
  return h("li", {}, place);
}

/** @param {Story} story @param {FateId | undefined} chosen */
function smallFront(story, chosen) {
  return h(
    "span",
    { class: `card front small ${story.death ? "death" : "story"}` },
    h("span", { class: "badge" }, spoken(`${say("card.story", { id: "" })} `), `${story.number}`),
    " ",
    ...storyLines(story),
    h("span", { class: "ruled" }),
    chosen && fateChip(chosen),
  );
}

/** @param {FateId} id */
export function fateChip(id) {
  const { points } = fateOf(deck, id);
  const name = h("span", {}, spoken(`${say("card.fate", { id: "" })} `), id.join(""));
  return h(
    "span",
    { class: "chip fate" },
    name,
    " ",
    h("b", { class: tone(points) }, signed(points)),
  );
}

/** @param {State} state @param {Story} story @param {boolean} isFresh */
export function storyScreen(state, story, isFresh) {
  const turned = isFresh ? partsOf(session.moves.at(-1) ?? "visit").step : "";
  const isCurrent = state.visiting === story.number;
  const waits = isCurrent && choices(deck, state).length > 0;
  const face = storyFront(story, optionList(state, story, waits));
  const card = turned === "visit" ? turning(face, storyBack(story)) : face;
  const beside = [
    cluePlace(state, story, turned === "clue"),
    fatePlace(state, story, turned === "choose"),
  ];
  // A clue that has just turned has the focus, and the next Tab must lead on to the options.
  const spread = [card, h("div", { class: "beside" }, ...beside)];
  const next = waits ? false : wayOn(state);
  const look = next || waits ? "plain" : "primary";
  const toRow = isCurrent && look === "primary" ? "player.to_next" : "player.to_row";
  const leave = button(look, () => go("row"), say(toRow));
  return framed(
    state,
    "reading",
    prompt(state, storyTask(state, story), strip(state, story)),
    h("div", { class: "spread" }, ...(turned === "clue" && waits ? spread.reverse() : spread)),
    actions(next, leave),
  );
}

/** @param {State} state @param {Story} story */
function storyTask(state, story) {
  const mayRead = readableClues(deck, state).length > 0;
  if (state.visiting !== story.number) {
    return say(session.moves.length || !story.death ? "player.read_before" : "player.read_death");
  }
  if (choices(deck, state).length) return say(mayRead ? "player.choose_or_clue" : "player.choose");
  const outcome = say(story.options.length ? "player.decided" : "table.no_decision");
  return mayRead ? `${outcome} ${say("player.magnifier_open")}` : outcome;
}

/** The row in small, to leaf through the face-up stories. @param {State} state @param {Story} shown */
function strip(state, shown) {
  const cards = deck.stories.map(({ number, death }) => {
    const pile = death ? "death" : "story";
    if (!state.stories.includes(number)) return h("span", { class: `mini down ${pile}` });
    const card = button(`mini ${pile}`, () => go("story", number), `${number}`);
    card.setAttribute("aria-label", say("card.story", { id: number }));
    if (number === shown.number) card.setAttribute("aria-current", "true");
    return card;
  });
  return h("nav", { class: "strip", "aria-label": say("player.face_up_stories") }, ...cards);
}

/** @param {State} state @param {Story} story @param {boolean} waits */
function optionList(state, story, waits) {
  if (story.death) return h("p", { class: "panel" }, say("deck.death"));
  const taken = chosenAt(state, story.number)?.[1];
  const items = story.options.map((option) => {
    const parts = [h("b", { class: "letter" }, option.label), " ", prose(option.text)];
    if (waits)
      return h(
        "li",
        {},
        button("option fate", () => askToChoose(story.number, option), ...parts),
      );
    const isTaken = option.label === taken;
    const note = isTaken && spoken(`(${say("player.chosen")})`);
    return h(
      "li",
      {},
      h("div", { class: isTaken ? "option taken fate" : "option" }, ...parts, note),
    );
  });
  return items.length > 0 && h("ul", { class: "options" }, ...items);
}

/** @param {State} state @param {Story} story @param {boolean} turns @returns {Node | false} */
function cluePlace(state, { number, clue }, turns) {
  if (!clue) return false;
  if (state.clues.includes(number)) {
    const face = clueFront(number, clue);
    return turns ? turning(face, clueBack(number, clue)) : face;
  }
  const card = clueBack(number, clue);
  const isReadable = readableClues(deck, state).includes(number);
  let caption = "player.do_clue";
  if (isDecided(deck, state) && !isReadable) caption = "player.stays_down";
  else if (!isReadable) caption = state.magnifiers ? "player.one_magnifier" : "player.no_magnifier";
  card.append(" ", h("span", { class: isReadable ? "caption offer" : "caption" }, say(caption)));
  return isReadable
    ? button("lying", () => askToRead(state, number, clue), card)
    : h("div", { class: "lying" }, card);
}

/** @param {State} state @param {Story} story @param {boolean} turns @returns {Node | false} */
function fatePlace(state, { number, options }, turns) {
  const chosen = chosenAt(state, number);
  if (!chosen) {
    const backs = options.slice(0, MOST_IN_A_FAN).map((option) => {
      const card = fateBack([number, option.label]);
      card.classList.add("offered");
      card.addEventListener("click", () => askToChoose(number, option)); // The options' buttons serve keys.
      return card;
    });
    return backs.length > 0 && fan("fates", backs);
  }
  const face = fateFront(chosen, fateOf(deck, chosen));
  const notes = bonusNotes(state, number);
  if (notes) face.append(h("p", { class: "as-it-stands" }, notes));
  return turns ? turning(face, fateBack(chosen)) : face;
}
