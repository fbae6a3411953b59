// One group's sitting: what they have done and said, kept across reloads, and drawn after each change.

import { content, say } from "./content.js";
import { h, pause } from "./elements.js";
import { canStore, keyOf, shelve, shelved, unshelve, unstored } from "./shelf.js";
import { staysInPlace } from "./versions.js";

export let session = newSession();
let isAtCover = true;

/** @type {Screens} */
let screens;

/** @returns {Session} */
function newSession() {
  const bytes = [...crypto.getRandomValues(new Uint8Array(6))];
  const id = bytes.map((byte) => byte.toString(16).padStart(2, "0")).join("");
  const answers = { players: [], moves: [], picks: {}, remarks: {}, drafts: {}, closing: {} };
  return { id, place: { screen: "", card: 0 }, ...answers, told: false, earlier: {}, changes: 0 };
}

/** @param {Screens} own */
export function start(own) {
  screens = own;
  shelveFormerGame();
  // Whoever opens the link may be another group, so only a reload in mid-game skips the cover.
  const [arrival] = /** @type {PerformanceNavigationTiming[]} */ (
    performance.getEntriesByType("navigation")
  );
  const left = arrival?.type === "reload" && history.state?.place && shelved(history.state.id);
  if (left && !left.session?.told) adopt(left);
  addEventListener("pageshow", ({ persisted }) => persisted && toCover());
  // A second tab must not play on from an earlier state, and then save over this one's moves.
  addEventListener("storage", ({ key }) => {
    if (isAtCover || key === keyOf(session.id)) {
      if (!isAtCover) adopt(shelved(session.id));
      render(false);
    }
  });
  addEventListener("popstate", ({ state }) => {
    isAtCover = true;
    if (state?.id === session.id && state.place) adopt(shelved(session.id));
    if (!isAtCover) session.place = state.place;
    save();
    render(false);
  });
  remember("replaceState");
  render(false);
}

/** Pages that wrote logs of version 2 kept one bare session, under the digest of the cards. */
function shelveFormerGame() {
  const former = shelved(content.played.cards);
  try {
    const whole = { ...newSession(), ...former };
    if (former) shelve({ session: whole, log: screens.logOf(whole), time: Date.now() });
    if (former && canStore) unshelve(content.played.cards);
  } catch {
    // It is damaged, and stays where it is.
  }
}

/**
 * The kept session, ready to go on with today's cards, or nothing if it does not fit them.
 * @param {Kept} kept @returns {Session | undefined}
 */
export function resumed(kept) {
  try {
    const { session: found, log } = kept;
    const kinds = (/** @type {Record<string, any>} */ each) =>
      String(Object.keys(session).map((key) => each[key].constructor.name));
    const now = screens.logOf({ ...found, earlier: {} });
    if (kinds(found) !== kinds(session)) return undefined;
    if (log.case.cards === now.case.cards) return found;
    return staysInPlace(log, now) ? { ...found, earlier: log.seen } : undefined;
  } catch {
    return undefined;
  }
}

/** @param {Kept} kept */
function adopt(kept) {
  const found = resumed(kept);
  isAtCover = !found;
  session = found ?? newSession();
}

/** @param {Kept} kept */
export function goOn({ session: { id } }) {
  adopt(shelved(id));
  // One tap on the cover must not show the solution.
  if (session.place.screen === "solution") session.place = { screen: "ending", card: 0 };
  remember("pushState");
  save();
  render(false);
  pause(document.body);
}

/** Other games stay on the shelf. @param {string[]} players @param {string} screen */
export function begin(players, screen) {
  if (!shelved(session.id)?.log?.moves.length) unshelve(session.id);
  [session, isAtCover] = [{ ...newSession(), players }, false];
  go(screen);
}

export function toCover() {
  const wasThere = isAtCover;
  isAtCover = true;
  remember(wasThere ? "replaceState" : "pushState");
  render(false);
  pause(document.body);
}

export function save() {
  if (!isAtCover) {
    const before = shelved(session.id);
    if (JSON.stringify(before?.log) !== JSON.stringify(currentLog())) session.changes += 1;
    shelve({ session, log: currentLog(), time: Date.now(), sent: before?.sent });
  }
  if (!canStore) remember("replaceState");
}

export function currentLog() {
  return screens.logOf(session);
}

/** Notes that this very log has been copied or saved. @param {Log} log */
export function noteSent({ id, changes }) {
  const kept = shelved(id);
  if (kept) shelve({ ...kept, sent: changes });
  if (!canStore) remember("replaceState");
}

/** @param {"pushState" | "replaceState"} how */
function remember(how) {
  const state = { id: session.id, place: isAtCover ? null : session.place, unstored };
  try {
    // In a frame, the back button belongs to the page around it.
    history[window === top ? how : "replaceState"](state, "");
  } catch {
    // Browsers ration these calls, and only the back button and a reload need them.
  }
}

/** @param {string} screen */
export function go(screen, card = 0, isFresh = false) {
  const hasMoved = screen !== session.place.screen || card !== session.place.card;
  session.place = { screen, card };
  if (hasMoved) remember("pushState");
  save();
  render(isFresh, hasMoved);
  pause(document.body);
}

/** @param {boolean} isFresh */
function render(isFresh, hasMoved = true) {
  document.querySelector("dialog")?.remove();
  const parts = isAtCover ? screens.cover() : screens.draw(isFresh);
  const page = document.getElementById("page");
  page?.replaceChildren(...parts.filter((part) => part !== false));
  if (!canStore)
    page?.querySelector("main")?.append(h("p", { class: "note" }, say("player.no_storage")));
  if (hasMoved) scrollTo(0, 0);
  const turned = page?.querySelector("[data-focus]");
  const target = turned ?? page?.querySelector("main :is(h1, h2)");
  if (target instanceof HTMLElement) {
    target.tabIndex = -1;
    target.focus({ preventScroll: true });
  }
  if (turned && !hasMoved) {
    // A card may be taller than the screen. Then its text matters more than its picture.
    for (const part of [turned, turned.querySelector(".prose")])
      part?.scrollIntoView({ block: "nearest" });
  }
}
