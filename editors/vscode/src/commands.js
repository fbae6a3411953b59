// What a writer would otherwise type in a terminal.
import { homedir } from "node:os";
import path from "node:path";
import * as vscode from "vscode";
import { noticesIn } from "./notices.js";
import { asText, findProgram, offerHelp, run } from "./running.js";
import { mayBeCase } from "./server.js";

/**
 * @typedef {object} Desk
 * @property {vscode.Uri} home
 * @property {vscode.LogOutputChannel} log
 * @property {import("./preview.js").Preview} preview
 */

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
 * @param {unknown} clicked The file, where the command comes from the menu above it.
 */
export async function make(desk, command, clicked) {
  const { what, filters } = PRODUCTS[command];
  const document = await meantCase(desk, clicked);
  if (!document) return;
  if (document.isUntitled) return void vscode.window.showErrorMessage("Save the case first.");
  const program = findProgram();
  if (!program) return offerHelp(desk.home);
  const { dir, name } = path.parse(document.fileName);
  const suggested = path.join(dir, `${name}-${what}.${Object.values(filters).flat()[0]}`);
  const file = await askWhere(`Save the ${what}`, suggested, filters);
  if (!file || (document.isDirty && !(await document.save()))) return;
  const words = [command, document.fileName, "--output", file];
  const said = await runShowing(desk, `Making the ${what}`, program, words);
  if (said !== undefined) void offerResult(desk, vscode.Uri.file(file), said);
}

/**
 * Where several cases are in sight and none has the focus, the writer is asked.
 * @param {Desk} desk
 * @param {unknown} clicked
 */
async function meantCase({ preview }, clicked) {
  if (clicked instanceof vscode.Uri) return vscode.workspace.openTextDocument(clicked);
  const focused = preview.focusedCase ?? vscode.window.activeTextEditor?.document;
  if (focused && mayBeCase(focused)) return focused;
  const inSight = new Set(vscode.window.visibleTextEditors.map((editor) => editor.document));
  const cases = [...inSight].filter(mayBeCase);
  if (cases.length === 0) void vscode.window.showErrorMessage("Open a case first.");
  if (cases.length < 2) return cases[0];
  const items = cases.map((each) => ({ label: vscode.workspace.asRelativePath(each.uri), each }));
  return (await vscode.window.showQuickPick(items, { placeHolder: "Which case?" }))?.each;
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
  const { errors } = noticesIn(said);
  const show = vscode.window.showErrorMessage;
  void tell(log, show, `${title} failed: `, errors.length > 0 ? errors : [{ text: said }]);
}

/**
 * Shows the first of some notices, with a way to its line and to the others.
 * @param {vscode.LogOutputChannel} log
 * @param {(text: string, ...choices: string[]) => Thenable<string | undefined>} show
 * @param {string} lead
 * @param {import("./notices.js").Notice[]} notices
 */
async function tell(log, show, lead, [first, ...others]) {
  if (!first) return;
  const { text, place } = first;
  const where = place ? ` (${path.basename(place.file)}, line ${place.line})` : "";
  const more = others.length > 0 ? ` There ${others[1] ? "are" : "is"} ${others.length} more.` : "";
  const choices = [...(place ? ["Go to Line"] : []), ...(more ? ["Show All"] : [])];
  const sentence = `${lead}${text}${where}`.replace(/[^.!?]$/, "$&.");
  const answer = await show(asText(sentence + more), ...choices);
  if (answer === "Show All") log.show();
  else if (answer && place) {
    const start = new vscode.Position(place.line - 1, place.column - 1);
    const selection = new vscode.Range(start, start);
    await vscode.window.showTextDocument(vscode.Uri.file(place.file), { selection });
  }
}

/**
 * @param {Desk} desk
 * @param {vscode.Uri} file
 * @param {string} said
 */
async function offerResult({ log }, file, said) {
  const { written, warnings, errors } = noticesIn(said);
  const show = vscode.window.showWarningMessage;
  void tell(log, show, "The case has an error: ", errors);
  void tell(log, show, "", warnings);
  const isRemote = vscode.env.remoteName !== undefined;
  const choices = isRemote ? ["Show in Folder"] : ["Open", "Show in Folder"];
  const answer = await vscode.window.showInformationMessage(asText(written), ...choices);
  if (answer === "Open") await vscode.env.openExternal(file);
  else if (answer) {
    await vscode.commands.executeCommand(isRemote ? "revealInExplorer" : "revealFileInOS", file);
  }
}
