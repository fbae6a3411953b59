// The Python half of the page, as gzipped parts: the runtime, our package, and one part a library.

import { execFileSync } from "node:child_process";
import fs from "node:fs";
import path from "node:path";
import { gzipSync } from "node:zlib";
import { unzipSync, zipSync } from "fflate";
import { MODULES, PYTHON, ROOT, cachePath, cached, cachedPath, digest, filesIn } from "./cache.js";

const PYODIDE = path.join(MODULES, "pyodide");
const LOCK = JSON.parse(fs.readFileSync(path.join(PYODIDE, "pyodide-lock.json"), "utf8"));
const REQUIREMENTS = path.join(ROOT, "workbench", "requirements.txt");
const RUNTIME = digest(
  fs.readFileSync(path.join(PYODIDE, "package.json")),
  fs.readFileSync(import.meta.filename),
);
const LIBRARIES = digest(RUNTIME, fs.readFileSync(REQUIREMENTS));
// Wheels for Linux serve where a library also works without its compiled modules.
const PLATFORMS = [`pyemscripten_${LOCK.info.abi_version}_wasm32`, "manylinux_2_28_x86_64"];
const UNUSED = /(^|\/)(__pycache__|tests|__pyinstaller|cli|lsp)$|linux-gnu\.so$|\.(pyi|c|h|pxd)$/;
const MOST_UNCOMPILED = 40;

export const PYODIDE_LOCK = { info: LOCK.info, packages: {} };

/** Returns the folder into which pip has put the libraries. */
export function libraries() {
  return cachedPath(`libraries-${digest(fs.readFileSync(REQUIREMENTS), ...PLATFORMS)}`, (to) => {
    const options = [
      ...["--quiet", "--no-deps", "--no-compile", "--only-binary=:all:", `--target=${to}`],
      `--python-version=${LOCK.info.python}`,
      ...PLATFORMS.map((platform) => `--platform=${platform}`),
    ];
    const command = ["-m", "pip", "install", ...options, "-r", REQUIREMENTS];
    execFileSync(PYTHON, command, { stdio: "inherit" });
  });
}

let compiler;

/** Bytecode halves the time to start. Only Pyodide's own Python writes the right kind. */
async function compile(name, source) {
  compiler ??= (await (await import("pyodide")).loadPyodide()).runPython(`
import importlib.util, marshal, warnings
from pyodide.ffi import to_js
warnings.simplefilter("ignore")
HEADER = importlib.util.MAGIC_NUMBER + b"\\1" + bytes(11)
lambda name, source: to_js(
    HEADER + marshal.dumps(compile(source.to_bytes(), name, "exec", dont_inherit=True))
)`);
  return compiler(name, new Uint8Array(source));
}

async function packed(files, compileOne, level = 9) {
  const entries = {};
  for (const [name, content] of Object.entries(files)) {
    const code = name.endsWith(".py") && (await compileOne(name, content));
    entries[code ? `${name}c` : name] = code || content;
  }
  return gzipSync(zipSync(entries, { level: 0, mtime: "2000-01-01" }), { level });
}

/** A quick build leaves a few changed modules as source, and so need not start Pyodide. */
function ownPackage(isQuick) {
  const files = {
    ...filesIn(ROOT, "undo_author", (name) => !UNUSED.test(name)),
    ...filesIn(path.join(ROOT, "workbench", "src", "worker"), "in_browser.py"),
  };
  const key = (name) => `module-${digest(RUNTIME, name, files[name])}`;
  const isNew = (name) => name.endsWith(".py") && !fs.existsSync(cachePath(key(name)));
  const skips = isQuick && Object.keys(files).filter(isNew).length <= MOST_UNCOMPILED;
  const compileOne = (name, source) =>
    skips && isNew(name) ? null : cached(key(name), () => compile(name, source));
  return packed(files, compileOne, isQuick ? 1 : 9);
}

/** The parts by name. A library's part has the name under which it is imported. */
export async function pythonParts(isQuick) {
  const runtime = (name) => fs.readFileSync(path.join(PYODIDE, name));
  const parts = {
    runtime: await cached(`runtime-${RUNTIME}`, () => gzipSync(runtime("pyodide.asm.wasm"))),
    stdlib: await cached(`stdlib-${RUNTIME}`, () =>
      packed(unzipSync(runtime("python_stdlib.zip")), compile),
    ),
    undo_author: await ownPackage(isQuick),
  };
  const folder = await libraries();
  for (const entry of fs.readdirSync(folder).filter((each) => !/-info$|^bin$/.test(each))) {
    const name = entry.replace(/\.py$/, "");
    const files = () => filesIn(folder, entry, (each) => !UNUSED.test(each));
    parts[name] = await cached(`${name}-${LIBRARIES}`, () => packed(files(), compile, 6));
  }
  return parts;
}
