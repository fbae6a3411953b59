// The HTML around the script, with the policy that lets nothing leave the machine.

import { execFileSync } from "node:child_process";
import { createHash } from "node:crypto";
import fs from "node:fs";
import path from "node:path";
import { PYTHON, ROOT, cached, digest, filesIn } from "./cache.js";

// The page reads a few pieces at a time, so that none holds up its thread. It is a multiple of three.
const PIECE_BYTES = 3 * 2 ** 17;
const BESIDE_THE_GAME = "workbench/src/places/test/framed.js";

const allowed = (script) => `'sha256-${createHash("sha256").update(script).digest("base64")}'`;

/** A frame inherits the policy, so it must allow the scripts of the game and of the cold read. */
export async function playerScripts() {
  const player = filesIn(ROOT, "undo_author/player", (name) => !name.endsWith("__pycache__"));
  const program = `import json; from undo_author.player.page import bundle
print(json.dumps(["\\n" + bundle(name) for name in ("game.js", "cold_read.js")]))`;
  const run = () => execFileSync(PYTHON, ["-c", program], { cwd: ROOT });
  const own = JSON.parse(String(await cached(`player-${digest(...Object.values(player))}`, run)));
  return [...own, fs.readFileSync(path.join(ROOT, BESIDE_THE_GAME), "utf8")];
}

/** Returns the page up to the end of its script. `parts` says where each part is found. */
export function page({ script, style, frameScripts, parts, isSite }) {
  const inline = script.replaceAll(/<(?=\/script|!--)/gi, "\\x3C");
  const own = isSite ? "'self'" : "";
  const policy = [
    "default-src 'none'",
    `script-src 'wasm-unsafe-eval' ${[inline, ...frameScripts].map(allowed).join(" ")}`,
    "style-src 'unsafe-inline'",
    "img-src data: blob:",
    "font-src data:",
    `worker-src blob: ${own}`,
    `connect-src ${own || "'none'"}`,
    "base-uri 'none'",
    "form-action 'none'",
  ].join("; ");
  const values = { policy, style, script: inline, parts: JSON.stringify(parts) };
  const template = fs.readFileSync(path.join(ROOT, "workbench", "page.html"), "utf8");
  return template.replaceAll(/\{\{(\w+)\}\}/g, (_, name) => values[name]);
}

export function pieceCount(part) {
  return Math.ceil(part.length / PIECE_BYTES);
}

/** A part as templates, which are quick to parse. The line end after each shows that it is whole. */
export function* pieces(name, part) {
  for (let index = 0; index < pieceCount(part); index++) {
    const text = part.toString("base64", index * PIECE_BYTES, (index + 1) * PIECE_BYTES);
    yield `<template id="part-${name}-${index}">${text}</template>\n`;
  }
}
