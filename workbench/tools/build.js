// Writes build/workbench/undo-author.html and build/workbench/site/.
// With --quick it writes only the one file, and does not minify.

import fs from "node:fs";
import path from "node:path";
import { gzipSync } from "node:zlib";
import esbuild from "esbuild";
import { zipSync } from "fflate";
import { ROOT, digest, filesIn } from "./cache.js";
import { licences } from "./licences.js";
import { page, pieceCount, pieces, playerScripts } from "./page.js";
import { PYODIDE_LOCK, libraries, pythonParts } from "./python.js";

const OUT = path.join(ROOT, "build", "workbench");
const isQuick = process.argv.includes("--quick");
const inputs = [];

async function bundled(entry, define = {}) {
  const { outputFiles, metafile } = await esbuild.build({
    absWorkingDir: ROOT,
    entryPoints: [`workbench/src/${entry}`],
    outdir: OUT,
    write: false,
    metafile: true,
    bundle: true,
    format: "iife",
    target: "es2022",
    minify: !isQuick,
    legalComments: "none", // They are in the part `licences`.
    loader: { ".woff2": "dataurl", ".svg": "dataurl", ".woff": "empty" },
    external: ["node:*", "ws"],
    define,
    logLevel: "error",
  });
  inputs.push(...Object.keys(metafile.inputs));
  const text = (suffix) => outputFiles.find((file) => file.path.endsWith(suffix))?.text ?? "";
  return { script: text(".js"), style: text(".css") };
}

function writeOneFile(shell, parts) {
  const counts = Object.entries(parts).map(([name, part]) => [name, pieceCount(part)]);
  const target = path.join(OUT, "undo-author.html");
  const file = fs.openSync(`${target}.new`, "w");
  fs.writeFileSync(file, page({ ...shell, parts: Object.fromEntries(counts), isSite: false }));
  for (const [name, part] of Object.entries(parts)) {
    for (const piece of pieces(name, part)) fs.writeFileSync(file, piece);
  }
  fs.writeFileSync(file, "</body>\n</html>\n");
  fs.closeSync(file);
  fs.renameSync(`${target}.new`, target);
}

async function writeSite(shell, parts) {
  const site = path.join(OUT, "site");
  fs.rmSync(site, { recursive: true, force: true });
  fs.mkdirSync(path.join(site, "parts"), { recursive: true });
  fs.copyFileSync(path.join(OUT, "undo-author.html"), path.join(site, "undo-author.html"));
  const addresses = {};
  for (const [name, part] of Object.entries(parts)) {
    addresses[name] = `parts/${name}-${digest(part)}.bin`;
    fs.writeFileSync(path.join(site, addresses[name]), part);
  }
  const index = `${page({ ...shell, parts: addresses, isSite: true })}</body>\n</html>\n`;
  fs.writeFileSync(path.join(site, "index.html"), index);
  const define = { BUILD: `"${digest(index)}"`, PARTS: JSON.stringify(Object.values(addresses)) };
  const offline = await bundled("worker/offline.ts", define);
  fs.writeFileSync(path.join(site, "offline.js"), offline.script);
}

const [main, worker] = await Promise.all([
  bundled("main.tsx"),
  bundled("worker/main.ts", {
    PYODIDE_LOCK: JSON.stringify(JSON.stringify(PYODIDE_LOCK)),
    "import.meta.url": '"file:///"',
  }),
]).catch(() => process.exit(1)); // esbuild has said why.
const { runtime, stdlib, undo_author, ruamel, typing_extensions, typst, ...others } =
  await pythonParts(isQuick);
const level = isQuick ? 1 : 9;
const examples = zipSync(filesIn(path.join(ROOT, "cases")), { level: 0, mtime: "2000-01-01" });
// A browser reads the one file from its top, so the parts stand in the order of their need.
const parts = {
  worker: gzipSync(worker.script, { level }),
  examples: gzipSync(examples, { level }),
  ...{ runtime, stdlib, undo_author, ruamel, typing_extensions },
  ...others,
  licences: gzipSync(licences(inputs, await libraries()), { level }),
  typst,
};
const shell = { ...main, frameScripts: await playerScripts() };
fs.mkdirSync(OUT, { recursive: true });
writeOneFile(shell, parts);
if (!isQuick) await writeSite(shell, parts);
console.log(`Wrote build/workbench/undo-author.html${isQuick ? "" : " and build/workbench/site/"}`);
