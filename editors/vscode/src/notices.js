// What the program said, sorted. This module knows nothing of VS Code, so that Node can test it.

/**
 * @typedef {object} Notice
 * @property {string} text
 * @property {{file: string, line: number, column: number}} [place]
 */

const PLACE = String.raw`(?<file>.+?):(?<line>\d+):(?<column>\d+)`;
const SHAPES = [
  String.raw`(?<level>error|warning)(?:\[[\w-]+\])?: (?<text>.*)(?:\n *--> ${PLACE}$)?`,
  String.raw`${PLACE}: (?<level>error)\[[\w-]+\] (?<text>.*)`,
].map((shape) => new RegExp(`^${shape}`, "gm"));

/**
 * Lines of any other shape are advice for a terminal, and are left out.
 * @param {string} said
 */
export function noticesIn(said) {
  const lines = said.replaceAll("\r\n", "\n");
  /** @type {{errors: Notice[], warnings: Notice[]}} */
  const found = { errors: [], warnings: [] };
  for (const { groups = {} } of SHAPES.flatMap((shape) => [...lines.matchAll(shape)])) {
    const { level, text = "", file, line, column } = groups;
    const place = file ? { file, line: Number(line), column: Number(column) } : undefined;
    if (level === "error") found.errors.push({ text, place });
    else if (!/ has [\d,]+ errors?; /.test(text)) {
      found.warnings.push({ text: text.charAt(0).toUpperCase() + text.slice(1), place });
    }
  }
  return { ...found, written: lines.match(/^Wrote .*/gm)?.join(" ") ?? "Done." };
}
