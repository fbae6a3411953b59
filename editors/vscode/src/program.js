// Where the program is. This module knows nothing of VS Code, so that plain Node can test it.
import { accessSync, constants, statSync } from "node:fs";
import path from "node:path";

/**
 * @typedef {object} Whereabouts
 * @property {string} [byUser] The setting `undoAuthor.path` of the user.
 * @property {string} [byWorkspace] The same, from the folder's own settings.
 * @property {string[]} folders Those that are open.
 * @property {boolean} isTrusted
 * @property {string} home
 * @property {string} searchPath
 * @property {boolean} isWindows
 */

/**
 * Every path is absolute: Windows would look for a bare name in the current folder first.
 * @param {Whereabouts} where
 */
export function candidates(where) {
  const paths = where.isWindows ? path.win32 : path.posix;
  const named = ((where.isTrusted && where.byWorkspace) || where.byUser || "")
    .trim()
    .replace(/^"(.*)"$/, "$1") // As Windows copies a path.
    .replace(/^~(?=[\\/])/, () => where.home);
  let name = named || "undo-author";
  if (where.isWindows && !/\.exe$/i.test(name)) name += ".exe";
  if (paths.isAbsolute(name)) return [name];

  const trusted = where.isTrusted ? where.folders : [];
  if (paths.basename(name) !== name) return trusted.map((folder) => paths.join(folder, name));

  const usual = [...where.searchPath.split(paths.delimiter), paths.join(where.home, ".local/bin")];
  /** @param {string} place */
  const isInWorkspace = (place) =>
    where.folders.some((folder) => {
      const way = paths.relative(folder, place);
      return way.split(paths.sep)[0] !== ".." && !paths.isAbsolute(way);
    });
  return [
    ...trusted.map((folder) => paths.join(folder, ".venv", where.isWindows ? "Scripts" : "bin")),
    ...usual.filter(
      (place) => paths.isAbsolute(place) && (where.isTrusted || !isInWorkspace(place)),
    ),
  ].map((place) => paths.join(place, name));
}

/** @param {string} file */
export function isProgram(file) {
  try {
    accessSync(file, constants.X_OK);
    return statSync(file).isFile();
  } catch {
    return false;
  }
}
