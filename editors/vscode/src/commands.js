// What a writer would otherwise type in a terminal.
import { homedir } from "node:os";
import path from "node:path";
import * as vscode from "vscode";
import { asText, findProgram, offerHelp, run } from "./running.js";
import { mayBeCase } from "./server.js";

/** @typedef {{home: vscode.Uri, log: vscode.LogOutputChannel}} Desk */

/** By the program's command. */
const PRODUCTS = {
  report: { what: "report", filters: { "Web page": ["html"], PDF: ["pdf"], Markdown: ["md"] } },
  print: { what: "deck", filters: { PDF: ["pdf"] } },
  share: { what: "game", filters: { "Web page": ["html"] } },
};

/** @param {Desk} desk */
export async function newCase(desk) {
  const program = findProgram();
  if (!program) return offerHelp(desk.home);
  const title = await vscode.window.showInputBox({ prompt: "What is the case called?" });
  if (title === undefined) return;
  const language = await vscode.window.showQuickPick(
    [
      { label: "English", tag: "en" },
      { label: "Deutsch", tag: "de" },
    ],
    { placeHolder: "The language of the cards" },
  );
  if (!language) return;
  const folder = vscode.workspace.workspaceFolders?.[0]?.uri.fsPath ?? homedir();
  const name =
    title
      .toLowerCase()
      .match(/[\p{L}\p{N}]+/gu)
      ?.join("-") ?? "my-case";
  const file = await askWhere("Save the case", path.join(folder, `${name}.yaml`), {
    Case: ["yaml", "yml"],
  });
  if (!file) return;
  // The dialog has asked before a file is replaced.
  const words = ["new", file, `--title=${title}`, `--language=${language.tag}`, "--force"];
  if ((await runShowing(desk, "Writing the case", program, words)) !== undefined) {
    await vscode.window.showTextDocument(vscode.Uri.file(file));
  }
}

/**
 * @param {Desk} desk
 * @param {keyof typeof PRODUCTS} command
 */
export async function make(desk, command) {
  const { what, filters } = PRODUCTS[command];
  const editors = [vscode.window.activeTextEditor, ...vscode.window.visibleTextEditors];
  const document = editors.find((editor) => editor && mayBeCase(editor.document))?.document;
  if (!document || document.isUntitled) {
    void vscode.window.showErrorMessage(`${document ? "Save the" : "Open a"} case first.`);
    return;
  }
  const program = findProgram();
  if (!program) return offerHelp(desk.home);
  const { dir, name } = path.parse(document.fileName);
  const suggested = path.join(dir, `${name}-${what}.${Object.values(filters).flat()[0]}`);
  const file = await askWhere(`Save the ${what}`, suggested, filters);
  if (!file || (document.isDirty && !(await document.save()))) return;
  const words = [command, document.fileName, "--output", file];
  const said = await runShowing(desk, `Making the ${what}`, program, words);
  if (said !== undefined) void offerResult(vscode.Uri.file(file), said);
}

/**
 * @param {string} title
 * @param {string} suggested
 * @param {Record<string, string[]>} filters
 */
async function askWhere(title, suggested, filters) {
  const defaultUri = vscode.Uri.file(suggested);
  return (await vscode.window.showSaveDialog({ title, defaultUri, filters }))?.fsPath;
}

/**
 * What the program said, or nothing where it failed.
 * @param {Desk} desk
 * @param {string} title
 * @param {string} program
 * @param {string[]} words
 */
async function runShowing({ log }, title, program, words) {
  const { failed, said } = await vscode.window.withProgress(
    { location: vscode.ProgressLocation.Notification, title: `${title}…` },
    () => run(program, words),
  );
  log.info(`undo-author ${words.join(" ")}\n${said}`);
  if (!failed) return said;
  const errors = [...said.matchAll(/^error(?:\[.*?\])?: (.*)/gm)].map((match) => match[1]);
  const more = errors.length > 1 ? ` (and ${errors.length - 1} more)` : "";
  void vscode.window
    .showErrorMessage(asText(`${title} failed: ${errors[0] ?? said}${more}`), "Show All")
    .then((answer) => answer && log.show());
}

/**
 * @param {vscode.Uri} file
 * @param {string} said
 */
async function offerResult(file, said) {
  // The other lines name commands for a terminal.
  const lines = said.split(/\r?\n/).filter((line) => /^(Wrote |warning: )/.test(line));
  const isRemote = vscode.env.remoteName !== undefined;
  const choices = isRemote ? ["Show in Folder"] : ["Open", "Show in Folder"];
  const answer = await vscode.window.showInformationMessage(asText(lines.join(" ")), ...choices);
  if (answer === "Open") await vscode.env.openExternal(file);
  else if (answer) {
    await vscode.commands.executeCommand(isRemote ? "revealInExplorer" : "revealFileInOS", file);
  }
}
