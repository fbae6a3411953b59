// The page of a cold read: each decision's options alone, in an order of this reader's own.

import { content, say } from "./content.js";
import { coverScreen } from "./cover.js";
import { actions, button, h, pause, prose, textField } from "./elements.js";
import { coldReadLog } from "./log.js";
import { sendingPanel } from "./sending.js";
import { currentLog, go, save, session, start, toCover } from "./session.js";

const quiz = /** @type {Quiz} */ (content);

/**
 * The same for one reader after every reload.
 * @template Item @param {Item[]} items @param {number} salt
 */
function shuffled(items, salt) {
  const keyed = items.map((item, index) => {
    let key = parseInt(session.id.slice(0, 8), 16);
    for (const part of [salt, index, 0]) {
      key = Math.imul(key ^ part, 0x9e3779b1);
      key = Math.imul(key ^ (key >>> 15), 0x85ebca6b);
      key ^= key >>> 13;
    }
    return { item, key };
  });
  return keyed.sort((a, b) => a.key - b.key).map(({ item }) => item);
}

function drawColdRead() {
  const { card } = session.place;
  const total = quiz.decisions.length;
  const decision = shuffled(quiz.decisions, 0)[card];
  const header = h(
    "header",
    {},
    h("h1", { dir: "auto" }, quiz.title),
    h("p", {}, say("cold.title")),
  );
  const footer = h("footer", {}, button("link", toCover, say("player.start_again")));
  const parts = decision ? question(decision, card, total) : thanks(total);
  return [header, h("main", { class: "centred" }, ...parts), footer];
}

/** @param {Decision} decision @param {number} place @param {number} total */
function question({ number, options }, place, total) {
  const moveOn = () => {
    session.picks[number] ??= null;
    go("options", place + 1);
  };
  const next = button("primary", moveOn);
  const cards = shuffled(options, number).map(({ label, text }) => {
    const pick = () => {
      session.picks[number] = session.picks[number] === label ? null : label;
      delete session.earlier[number];
      save();
      showPick();
      pause(card);
    };
    const card = button("card front story pick", pick, prose(text));
    return { label, card };
  });
  const showPick = () => {
    const picked = session.picks[number];
    for (const { label, card } of cards) card.setAttribute("aria-pressed", `${label === picked}`);
    next.textContent = say(picked ? "player.next" : "cold.skip");
    next.className = picked ? "primary" : "plain";
  };
  showPick();
  const size = { rows: 1, maxlength: quiz.limits.reason };
  const noteWhy = (/** @type {string} */ why) => {
    session.remarks[number] = { why };
    save();
  };
  const count = say("cold.decision_of", { n: place + 1, total });
  return [
    h("h2", {}, h("span", { class: "kicker" }, count), " ", say("cold.question")),
    h("progress", { max: total, value: place, "aria-label": count }),
    h("div", { class: "picks" }, ...cards.map(({ card }) => card)),
    textField(say("player.why"), session.remarks[number]?.why, size, noteWhy),
    actions(
      next,
      place > 0 && button("plain", () => go("options", place - 1), say("player.previous")),
    ),
  ];
}

/** @param {number} total */
function thanks(total) {
  const panel = sendingPanel(say("cold.send_intro"), currentLog);
  return [panel, actions(button("plain", () => go("options", total - 1), say("player.previous")))];
}

function coldReadCover() {
  const total = quiz.decisions.length;
  const texts = {
    kicker: say("cold.title"),
    intro: say("cold.intro", { n: total }),
    who: say("cold.name"),
    sendIntro: say("cold.send_intro"),
  };
  return coverScreen(texts, "options", ({ log }) =>
    say("cold.decision_of", { n: Object.keys(log.seen).length, total }),
  );
}

start({ cover: coldReadCover, draw: drawColdRead, logOf: (each) => coldReadLog(quiz, each) });
