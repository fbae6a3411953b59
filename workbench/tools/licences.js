// The licences of all that the page bundles, as one text.

import fs from "node:fs";
import path from "node:path";
import { ROOT, filesIn } from "./cache.js";

const LICENCE = /^(licen[cs]e|copying|notice)/i;

function entry(name, version, licence, texts) {
  const heading = `${name} ${version}${licence ? ` (${licence})` : ""}`;
  return [`${heading}\n${"=".repeat(heading.length)}`, ...texts.map(String)].join("\n\n");
}

function ofNpmPackage(folder) {
  const about = JSON.parse(fs.readFileSync(path.join(folder, "package.json"), "utf8"));
  const names = fs.readdirSync(folder).filter((name) => LICENCE.test(name));
  const texts = names.map((name) => fs.readFileSync(path.join(folder, name)));
  const source = `Source: ${about.repository?.url ?? about.repository ?? about.homepage}`;
  return entry(about.name, about.version, about.license, [source, ...texts]);
}

function ofWheel(folder) {
  const files = Object.entries(filesIn(folder));
  const field = (name) =>
    fs.readFileSync(path.join(folder, "METADATA"), "utf8").match(`(?:^|\n)${name}: (.*)`)?.[1];
  const texts = files.filter(([name]) => LICENCE.test(path.basename(name))).map(([, text]) => text);
  const crates = files
    .filter(([name]) => name.endsWith(".cyclonedx.json"))
    .flatMap(([, text]) => JSON.parse(String(text)).components)
    .map(({ name, version, licenses }) => `${name} ${version}: ${licenses?.[0]?.expression ?? ""}`);
  if (crates.length > 0) texts.push(`It is built from these crates:\n${crates.join("\n")}`);
  return entry(field("Name"), field("Version"), field("License-Expression"), texts);
}

/** `inputs` are the files that went into the scripts, and `libraries` is the folder of wheels. */
export function licences(inputs, libraries) {
  const packages = inputs.flatMap(
    (file) => file.match(/.*node_modules\/(@[^/]+\/)?[^/]+/)?.[0] ?? [],
  );
  const wheels = fs.readdirSync(libraries).filter((name) => name.endsWith(".dist-info"));
  return [
    fs.readFileSync(path.join(ROOT, "workbench", "notices.txt"), "utf8"),
    ...[...new Set(packages)].sort().map((folder) => ofNpmPackage(path.resolve(ROOT, folder))),
    ...wheels.map((name) => ofWheel(path.join(libraries, name))),
  ].join("\n\n");
}
