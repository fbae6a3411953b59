// The deck's own colours and backs, as variables that cards.css reads.

import { content } from "./content.js";

export function applyLook() {
  const { look, pictures } = /** @type {Deck} */ (content);
  const rules = Object.entries(look).map(([pile, { colours, back }]) => {
    const values = Object.entries(colours).map(([name, colour]) => `--${name}: ${colour};`);
    const picture = `.back.${pile} { --picture: url("${pictures[back]}"); --plate: var(--ground); }`;
    return `.${pile} { ${values.join(" ")} } ${Object.hasOwn(pictures, back) ? picture : ""}`;
  });
  document.head.appendChild(document.createElement("style")).append(rules.join("\n"));
}
