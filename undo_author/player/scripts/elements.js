// Making elements. Text only ever becomes text nodes, so no card and no player can write markup.

import { content, say } from "./content.js";

const DOUBLE_TAP = 500; // Milliseconds.

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Record<string, string | number | boolean | undefined>} attributes False leaves one out.
 * @param {(Node | string | false | null | undefined)[]} children
 */
export function h(tag, attributes = {}, ...children) {
  const element = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) {
    if (value !== false && value !== undefined) element.setAttribute(name, `${value}`);
  }
  for (const child of children) if (child) element.append(child);
  return element;
}

/**
 * @param {string} look @param {() => void} act
 * @param {(Node | string | false | null | undefined)[]} children
 */
export function button(look, act, ...children) {
  const element = h("button", { type: "button", class: look }, ...children);
  element.addEventListener("click", act);
  return element;
}

/**
 * Lets no pointer reach the element for a moment, so that a double tap counts as one tap.
 * @param {Element} element
 */
export function pause(element) {
  const deaf = { pointerEvents: "none", visibility: "visible" };
  element.animate([deaf, deaf], DOUBLE_TAP);
}

/** One of the drawings in page.html. @param {string} name */
export function icon(name) {
  const space = "http://www.w3.org/2000/svg";
  const drawing = document.createElementNS(space, "svg");
  drawing.setAttribute("aria-hidden", "true");
  drawing.appendChild(document.createElementNS(space, "use")).setAttribute("href", `#${name}`);
  return drawing;
}

/** For screen readers alone. @param {string} text */
export function spoken(text) {
  return h("span", { class: "spoken" }, text);
}

/** A line of a card. @param {Run[]} runs @param {string} [look] */
export function line(runs, look) {
  const pieces = runs.map(([text, bold, italic]) => {
    const inner = italic ? h("em", {}, text) : text;
    return bold ? h("strong", {}, inner) : inner;
  });
  const isTag = /^[a-z]{2,3}(-\w+)*$/i.test(content.language);
  const lang = isTag && content.language !== content.wordsLanguage && content.language;
  return h("span", { class: look, lang, dir: "auto" }, ...pieces);
}

/** Made of spans, so that it may stand in a button. @param {Prose} paragraphs */
export function prose(paragraphs, look = "prose") {
  return h(
    "span",
    { class: look },
    ...paragraphs.flatMap((runs) => [line(runs, "paragraph"), " "]),
  );
}

/** What players typed, without the half of a surrogate pair that a cut may leave. @param {string} text */
export function typed(text) {
  return new TextDecoder().decode(new TextEncoder().encode(text.trim()));
}

/**
 * A question that players may answer in their own words.
 * @param {string} question @param {string | undefined} answer
 * @param {{ rows: number, maxlength: number }} size @param {(answer: string) => void} note
 */
export function textField(question, answer, size, note) {
  const field = h("textarea", size, answer);
  field.addEventListener("input", () => note(typed(field.value)));
  return h("label", { class: "field" }, optional(question), field);
}

/**
 * Steps from 1 up. Pressing the chosen one takes the answer back.
 * @param {string} question @param {string[]} steps @param {number | undefined} answer
 * @param {(answer: number | undefined) => void} note
 */
export function scale(question, steps, answer, note) {
  const buttons = steps.map((step, index) => button("step", () => press(index + 1), step));
  const show = () =>
    buttons.forEach((b, i) => b.setAttribute("aria-pressed", `${answer === i + 1}`));
  const press = (/** @type {number} */ step) => {
    answer = answer === step ? undefined : step;
    note(answer);
    show();
    pause(buttons[step - 1] ?? document.body);
  };
  show();
  const legend = h("legend", {}, optional(question));
  return h("fieldset", { class: "field" }, legend, h("div", { class: "scale" }, ...buttons));
}

/** @param {string} question */
export function optional(question) {
  return h("span", { class: "question" }, question, " ", h("small", {}, say("player.optional")));
}

/** @param {(Node | false)[]} buttons */
export function actions(...buttons) {
  return h("div", { class: "actions" }, ...buttons);
}
