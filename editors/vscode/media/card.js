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

/** @param {Card} card */
export async function draw(card) {
  const faces = card.faces.map((png, side) =>
    Object.assign(new Image(), {
      src: `data:image/png;base64,${png}`,
      alt: `${card.name}, ${side ? "back" : "front"}`,
    }),
  );
  await Promise.all(faces.map((face) => face.decode())); // So that nothing flickers.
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

window.addEventListener("message", (event) => draw(event.data));
// @ts-expect-error VS Code puts this function into the page.
acquireVsCodeApi().postMessage("loaded");
