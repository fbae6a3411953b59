// The games that this browser keeps, each under a key of its own, so that none replaces another.

import { content } from "./content.js";

const PREFIX = `undo-author ${content.kind} `;

/** Where a browser lets the page keep nothing, the tab's history still outlasts a reload. */
export let canStore = true;

/** What storage has refused, by key. @type {Record<string, string>} */
export const unstored = { ...history.state?.unstored };

try {
  localStorage.setItem("undo-author probe", "1");
  localStorage.removeItem("undo-author probe");
} catch {
  canStore = false;
}

/** @param {string} id */
export function keyOf(id) {
  return PREFIX + id;
}

/** @returns {Record<string, string>} */
function storedTexts() {
  try {
    return { ...localStorage, ...unstored };
  } catch {
    return unstored;
  }
}

/** What is kept under an id, unchecked. @param {string} id */
export function shelved(id) {
  try {
    return JSON.parse(storedTexts()[keyOf(id)] ?? "");
  } catch {
    return undefined;
  }
}

/** Every game of this kind, of whatever case, the latest first. @returns {Kept[]} */
export function allShelved() {
  const keys = Object.keys(storedTexts()).filter((key) => key.startsWith(PREFIX));
  const games = keys.map((key) => shelved(key.slice(PREFIX.length)));
  const isWhole = (/** @type {Kept} */ kept) =>
    kept?.session && kept.log?.case && kept.log.seen && kept.log.moves && kept.log.players;
  return games.filter(isWhole).sort((a, b) => b.time - a.time);
}

/** @param {Kept} kept */
export function shelve(kept) {
  const [key, text] = [keyOf(kept.session.id), JSON.stringify(kept)];
  try {
    localStorage.setItem(key, text);
    delete unstored[key];
  } catch {
    canStore = false;
    unstored[key] = text;
  }
}

/** @param {string} id */
export function unshelve(id) {
  delete unstored[keyOf(id)];
  try {
    localStorage.removeItem(keyOf(id));
  } catch {
    canStore = false;
  }
}
