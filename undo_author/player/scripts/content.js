// The cards, which page.py has sealed, and our own words in their language.

/** @type {Content} */
export const content = unsealed(document.getElementById("cards")?.textContent ?? "");

/** @param {string} sealed */
function unsealed(sealed) {
  let noise = 1;
  const bytes = Uint8Array.from(atob(sealed), (letter) => {
    noise = (noise * 48271) % 0x7fffffff;
    return letter.charCodeAt(0) ^ (noise % 256);
  });
  return JSON.parse(new TextDecoder().decode(bytes));
}

/**
 * A phrase of the catalogue with its gaps filled. The value `n` chooses the plural form.
 * @param {string} key @param {Record<string, string | number>} values
 */
export function say(key, values = {}) {
  const phrase = content.words[key];
  const text = typeof phrase === "string" ? phrase : phrase?.[formFor(key, Number(values.n))];
  if (text === undefined) throw new RangeError(`The catalogue lacks ${key}.`);
  return text.replace(/\{(\w+)\}/g, (_, name) => {
    const value = values[name] ?? "";
    return typeof value === "number" ? withMinus(value) : value;
  });
}

/**
 * From 100 on, every language's plurals repeat by the hundred.
 * @param {string} key @param {number} count
 */
function formFor(key, count) {
  return Number(content.forms[key]?.[count < 200 ? count : 100 + (count % 100)] ?? 0);
}

/** @param {number} value */
export function withMinus(value) {
  return String(value).replace("-", "\u2212");
}

/** @param {number} points */
export function signed(points) {
  return points > 0 ? `+${points}` : withMinus(points);
}
