// The page of a game: which screen is shown. No screen is shown before its cards may be seen.

import { say } from "./content.js";
import { coverScreen } from "./cover.js";
import { h } from "./elements.js";
import { endingScreen, sendScreen, theoryScreen } from "./ending.js";
import { framed } from "./frame.js";
import { leafing } from "./leafing.js";
import { gameLog } from "./log.js";
import { applyLook } from "./look.js";
import { deck } from "./moves.js";
import { isOver, replay, storyOf } from "./rules.js";
import { go, session, start } from "./session.js";
import { rowScreen, storyScreen } from "./table.js";

/** @param {boolean} isFresh */
function drawGame(isFresh) {
  const state = replay(deck, session.moves);
  const { screen, card } = session.place;
  if (screen === "rules") return rulesScreen(state);
  if (screen === "send") return sendScreen(state);
  if (screen === "story" && state.stories.includes(card)) {
    return storyScreen(state, storyOf(deck, card), isFresh);
  }
  if (screen === "row" || !isOver(deck, state)) return rowScreen(state);
  if (!session.told) return theoryScreen(state);
  if (screen !== "solution") return endingScreen(state, isFresh);
  const pile = leafing("solution", deck.solutions, say("player.to_sending"), () => go("ending"));
  return framed(state, "centred", ...pile);
}

/** @param {State} state */
function rulesScreen(state) {
  const [death] = state.stories;
  const pile = session.moves.length
    ? leafing("instruction", deck.instructions, say("player.to_row"), () => go("row"))
    : leafing("instruction", deck.instructions, say("player.to_death"), () =>
        go("story", death, true),
      );
  const note = deck.ownInstructions && h("p", { class: "note" }, say("player.table_is_laid"));
  return framed(state, "centred", ...pile, note);
}

function gameCover() {
  const texts = {
    kicker: say("player.kicker"),
    intro: say("player.intro"),
    who: say("player.names"),
    sendIntro: say("player.send_intro"),
  };
  return coverScreen(texts, "rules", ({ session: kept, log }) =>
    kept.told
      ? say("table.over")
      : say("table.turn", { n: log.moves.filter((move) => move.startsWith("visit")).length }),
  );
}

applyLook();
start({ cover: gameCover, draw: drawGame, logOf: (each) => gameLog(deck, each) });
