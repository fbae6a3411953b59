// The rules of play. They mirror game/play.py, and are tested against it.

/** @param {Deck} deck @param {number} number */
export function storyOf(deck, number) {
  const story = deck.stories.find((card) => card.number === number);
  if (!story) throw new RangeError(`There is no story ${number}.`);
  return story;
}

/** @param {Deck} deck @param {FateId} id */
export function fateOf(deck, [number, label]) {
  const option = storyOf(deck, number).options.find((card) => card.label === label);
  if (!option) throw new RangeError(`There is no fate ${number}${label}.`);
  return option.fate;
}

/** The story's fate, if it is face up. @param {State} state @param {number} number */
export function chosenAt(state, number) {
  return state.fates.find(([story]) => story === number);
}

/** @param {Deck} deck @returns {State} */
function setup(deck) {
  const death = deck.stories.filter((story) => story.death);
  return {
    stories: death.map((story) => story.number),
    clues: death.filter((story) => story.clue).map((story) => story.number),
    fates: [],
    timeCards: deck.timeCards,
    magnifiers: deck.magnifiers,
    visiting: null,
    usedMagnifier: false,
  };
}

/** The labels to choose from, while a decision waits. @param {Deck} deck @param {State} state */
export function choices(deck, state) {
  if (state.visiting === null || chosenAt(state, state.visiting)) return [];
  return storyOf(deck, state.visiting).options.map((option) => option.label);
}

/** The clues on which a magnifier may be spent now. @param {Deck} deck @param {State} state */
export function readableClues(deck, state) {
  if (state.visiting === null || state.usedMagnifier || state.magnifiers === 0) return [];
  return state.stories.filter((n) => storyOf(deck, n).clue && !state.clues.includes(n));
}

/** Whether no story can be visited any more. @param {Deck} deck @param {State} state */
export function isDecided(deck, state) {
  const isSpent = state.timeCards === 0 || state.stories.length === deck.stories.length;
  return isSpent && choices(deck, state).length === 0;
}

/** @param {Deck} deck @param {State} state */
export function isOver(deck, state) {
  return state.visiting === null && isDecided(deck, state);
}

/** A move as a log spells it: `visit 3`, `clue 3`, `choose B` or `end`. @param {string} move */
export function partsOf(move) {
  const [step = ""] = move.split(" ", 1);
  return { step, card: move.slice(step.length + 1) };
}

/**
 * Throws where the rules forbid the move.
 * @param {Deck} deck @param {State} state @param {string} move @returns {State}
 */
export function after(deck, state, move) {
  const { step, card } = partsOf(move);
  const { visiting } = state;
  const number = Number(card);
  if (step === "visit" && visiting === null && !isOver(deck, state)) {
    if (!state.stories.includes(storyOf(deck, number).number)) {
      const stories = [...state.stories, number];
      return { ...state, stories, timeCards: state.timeCards - 1, visiting: number };
    }
  } else if (step === "clue" && readableClues(deck, state).includes(number)) {
    const clues = [...state.clues, number];
    return { ...state, clues, magnifiers: state.magnifiers - 1, usedMagnifier: true };
  } else if (step === "choose" && visiting !== null && choices(deck, state).includes(card)) {
    const fate = fateOf(deck, [visiting, card]);
    return {
      ...state,
      fates: [...state.fates, [visiting, card]],
      timeCards: Math.max(0, state.timeCards + fate.timeCards),
      magnifiers: Math.max(0, state.magnifiers + fate.magnifiers),
    };
  } else if (move === "end" && visiting !== null && choices(deck, state).length === 0) {
    return { ...state, visiting: null, usedMagnifier: false };
  }
  throw new RangeError(`The rules forbid "${move}".`);
}

/** @param {Deck} deck @param {string[]} moves */
export function replay(deck, moves) {
  return moves.reduce((state, move) => after(deck, state, move), setup(deck));
}

/** The bonuses that count with the fates that are up now. @param {Deck} deck @param {State} state */
export function earnedBonuses(deck, state) {
  const isUp = (/** @type {FateId} */ [story, label]) => chosenAt(state, story)?.[1] === label;
  return state.fates.flatMap((id) =>
    fateOf(deck, id)
      .bonuses.filter((bonus) => bonus.ifUp.every(isUp) && !bonus.unlessUp.some(isUp))
      .map((bonus) => ({ id, bonus, points: bonus.points })),
  );
}

/** @param {Deck} deck @param {State} state */
export function scoreOf(deck, state) {
  const parts = [...state.fates.map((id) => fateOf(deck, id)), ...earnedBonuses(deck, state)];
  return parts.reduce((sum, part) => sum + part.points, 0);
}

/** @param {Deck} deck @param {number} score */
export function endingFor(deck, score) {
  return deck.endings.find(({ min, max }) => (min ?? score) <= score && score <= (max ?? score));
}
