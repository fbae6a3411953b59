// Runs inside the preview's panel.
/* global acquireVsCodeApi */

/**
 * @typedef {object} Card
 * @property {string} key
 * @property {string} name
 * @property {boolean} isEarlier
 * @property {string[]} faces
 * @property {string[]} overflows
 * @property {string[]} warnings
 */

/**
 * @param {string} text
 * @param {"overflow" | "note"} kind
 */
function line(text, kind) {
  const role = kind === "overflow" ? "alert" : null;
  return Object.assign(document.createElement("p"), { textContent: text, className: kind, role });
}

let turn = 0;

/** @param {Card | null} card */
export async function draw(card) {
  const own = ++turn;
  if (!card) {
    const hint = "Put the cursor in a story, clue, fate or ending to see its card.";
    return document.body.replaceChildren(line(hint, "note"));
  }
  const faces = card.faces.map((png, side) =>
    Object.assign(new Image(), {
      src: `data:image/png;base64,${png}`,
      alt: `${card.name}, ${side ? "back" : "front"}`,
    }),
  );
  await Promise.all(faces.map((face) => face.decode())); // So that nothing flickers.
  if (own !== turn) return;
  // 300 dots an inch, shown a little larger than life.
  for (const face of faces) face.style.width = `${face.naturalWidth / 2.4}px`;
  const notes = [...card.warnings];
  if (card.isEarlier)
    notes.unshift("The text has a syntax error. This is the card as it was before.");
  document.body.replaceChildren(
    ...card.overflows.map((text) => line(text, "overflow")),
    ...faces.slice(0, 1),
    ...notes.map((text) => line(text, "note")),
    ...faces.slice(1),
  );
}

void draw(null);
window.addEventListener("message", (event) => draw(event.data));
// @ts-expect-error VS Code puts this function into the page.
acquireVsCodeApi().postMessage("loaded");
