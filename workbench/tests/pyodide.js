// The worker's Python under Node, made from the same parts as the page.

import fs from "node:fs";
import path from "node:path";
import { pathToFileURL } from "node:url";
import { gunzipSync } from "node:zlib";
import esbuild from "esbuild";
import { loadPyodide } from "pyodide";
import { ROOT } from "../tools/cache.js";
import { pythonParts } from "../tools/python.js";
import { scratch } from "./driver.js";

export async function startPython(surroundings = {}) {
  const [outfile, stdLibURL] = ["python.mjs", "stdlib.zip"].map((n) => path.join(scratch(), n));
  const entryPoints = [path.join(ROOT, "workbench/src/worker/python.ts")];
  await esbuild.build({ entryPoints, outfile, bundle: true, format: "esm" });
  const { FIRST_PARTS, Python } = await import(pathToFileURL(outfile));
  const parts = await pythonParts(true);
  fs.writeFileSync(stdLibURL, gunzipSync(parts.stdlib));
  const pyodide = await loadPyodide({ stdLibURL });
  const python = new Python(pyodide, {
    partNames: Object.keys(parts),
    part: async (name) => new Uint8Array(gunzipSync(parts[name])),
    report() {},
    isStopped: () => false,
    ...surroundings,
  });
  for (const name of FIRST_PARTS) await python.install(name);
  return { python, pyodide };
}
