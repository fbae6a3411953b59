// Finding the program, asking for it, and running one of its commands.
import { execFile } from "node:child_process";
import { homedir } from "node:os";
import * as vscode from "vscode";
import { candidates, isProgram } from "./program.js";

const settings = () => vscode.workspace.getConfiguration("undoAuthor");

/** No process starts in the open folder, and none through a shell. */
export const PROCESS = { cwd: homedir(), windowsHide: true };

export function findProgram() {
  /** @type {{globalValue?: string, workspaceValue?: string} | undefined} */
  const named = settings().inspect("path");
  return candidates({
    byUser: named?.globalValue,
    byWorkspace: named?.workspaceValue,
    folders: (vscode.workspace.workspaceFolders ?? []).map((folder) => folder.uri.fsPath),
    isTrusted: vscode.workspace.isTrusted,
    home: homedir(),
    searchPath: process.env.PATH ?? "",
    isWindows: process.platform === "win32",
  }).find(isProgram);
}

/**
 * @param {string} program
 * @param {string[]} words
 * @returns {Promise<{failed: boolean, said: string}>}
 */
export function run(program, words) {
  const env = { ...process.env, NO_COLOR: "1", UNDO_AUTHOR_IN_EDITOR: "1" };
  const options = { ...PROCESS, env, maxBuffer: 2 ** 26 };
  return new Promise((resolve) => {
    execFile(program, words, options, (error, out, err) =>
      resolve({ failed: error !== null, said: `${err}${out}`.trim() || (error?.message ?? "") }),
    );
  });
}

export async function chooseProgram() {
  const [file] =
    (await vscode.window.showOpenDialog({ title: "Choose undo-author", openLabel: "Choose" })) ??
    [];
  // A choice for the user would stay hidden behind one of the folder's own.
  const isOwn = vscode.workspace.isTrusted && settings().inspect("path")?.workspaceValue;
  const { Global, Workspace } = vscode.ConfigurationTarget;
  if (file) await settings().update("path", file.fsPath, isOwn ? Workspace : Global);
}

/**
 * @param {vscode.Uri} home The extension's own folder.
 * @param {string} [unfit] A program that was found, and is no use.
 */
export async function offerHelp(home, unfit) {
  const named = settings().get("path");
  const trust = vscode.workspace.isTrusted
    ? ""
    : " One in this folder is used only if you trust it.";
  const cause = unfit
    ? `${unfit} does not start, or is too old for an editor.`
    : `The program undo-author was not found${named ? ` at ${named}` : ""}.${trust}`;
  const [how, choose] = ["How to Install", "Choose the Program…"];
  const answer = await vscode.window.showErrorMessage(asText(cause), how, choose);
  if (answer === choose) await chooseProgram();
  if (answer === how) await showPage(vscode.Uri.joinPath(home, "media", "install.md"));
}

/** @param {vscode.Uri} markdown */
export function showPage(markdown) {
  return vscode.commands.executeCommand("markdown.showPreviewToSide", markdown);
}

/**
 * A notification would make a link of `[a](b)`, which may be a card's text.
 * @param {string} text
 */
export function asText(text) {
  return text.replaceAll("](", "] (");
}
