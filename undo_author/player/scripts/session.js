// One group's sitting: what they have done and said, kept across reloads, and drawn after each change.

import { content, say } from "./content.js";
import { h } from "./elements.js";

const STORAGE_KEY = `undo-author ${content.kind} ${content.played.cards}`;

/** Where a browser lets the page keep nothing, the tab's history still outlasts a reload. */
export let canStore = true;
export let session = newSession();

/** @type {(isFresh: boolean) => Drawing} */
let drawScreen = () => [];
/** @type {(session: Session) => void} */
let verify = () => {};

/** @returns {Session} */
function newSession() {
  const bytes = [...crypto.getRandomValues(new Uint8Array(6))];
  const id = bytes.map((byte) => byte.toString(16).padStart(2, "0")).join("");
  const place = { screen: "cover", card: 0 };
  return { id, place, players: [], moves: [], remarks: {}, closing: {}, told: false, picks: {} };
}

/**
 * @param {typeof drawScreen} draw Is told whether players have just made a move.
 * @param {typeof verify} check Throws for a stored session that does not fit the cards.
 */
export function start(draw, check = verify) {
  [drawScreen, verify] = [draw, check];
  try {
    localStorage.setItem(`${STORAGE_KEY} probe`, "1");
    localStorage.removeItem(`${STORAGE_KEY} probe`);
    adopt(localStorage.getItem(STORAGE_KEY));
  } catch {
    canStore = false;
    adopt(history.state?.stored);
  }
  // A second tab must not play on from an earlier state, and then save over this one's moves.
  addEventListener("storage", ({ key, newValue }) => {
    if (key === STORAGE_KEY && adopt(newValue)) render(false);
  });
  addEventListener("popstate", ({ state }) => {
    if (state?.id === session.id) session.place = state.place;
    save();
    render(false);
  });
  remember("replaceState");
  render(false);
}

/** @param {string | null | undefined} stored */
function adopt(stored) {
  try {
    const found = JSON.parse(stored ?? "");
    const usual = Object.entries(session);
    if (usual.some(([key, value]) => found[key].constructor !== value.constructor)) return false;
    verify(found);
    session = found;
    return true;
  } catch {
    return false;
  }
}

export function save() {
  try {
    localStorage.setItem(STORAGE_KEY, JSON.stringify(session));
  } catch {
    canStore = false;
  }
  if (!canStore) remember("replaceState");
}

/** @param {"pushState" | "replaceState"} how */
function remember(how) {
  const stored = canStore ? null : JSON.stringify(session);
  try {
    history[how]({ id: session.id, place: session.place, stored }, "");
  } catch {
    // Browsers ration these calls, and only the back button and a reload without storage need them.
  }
}

/** @param {string} screen */
export function go(screen, card = 0, isFresh = false) {
  const hasMoved = screen !== session.place.screen || card !== session.place.card;
  session.place = { screen, card };
  if (hasMoved) remember("pushState");
  save();
  render(isFresh, hasMoved);
}

export function startAgain() {
  session = newSession();
  remember("replaceState");
  go("cover");
}

/** @param {boolean} isFresh */
function render(isFresh, hasMoved = true) {
  document.querySelector("dialog")?.remove();
  const parts = drawScreen(isFresh).filter((part) => part !== false);
  const page = document.getElementById("page");
  page?.replaceChildren(...parts);
  if (!canStore)
    page?.querySelector("main")?.append(h("p", { class: "note" }, say("player.no_storage")));
  if (hasMoved) scrollTo(0, 0);
  const target = page?.querySelector("[data-focus]") ?? page?.querySelector("main :is(h1, h2)");
  if (target instanceof HTMLElement) {
    target.tabIndex = -1;
    target.focus({ preventScroll: true });
    if (!hasMoved) target.scrollIntoView({ block: "nearest" });
  }
}
