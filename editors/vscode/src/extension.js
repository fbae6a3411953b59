import * as vscode from "vscode";
import { make, newCase } from "./commands.js";
import { Preview } from "./preview.js";
import { chooseProgram } from "./running.js";
import { Server } from "./server.js";

/** @type {Server | undefined} */
let running;

/** @param {vscode.ExtensionContext} context */
export async function activate(context) {
  const log = vscode.window.createOutputChannel("Undo Author", { log: true });
  const server = (running = new Server(context, log));
  const preview = new Preview(context, server);
  const desk = { home: context.extensionUri, log, preview };
  /** @param {"report" | "print" | "share"} command */
  const maker = (command) => (/** @type {unknown} */ clicked) => make(desk, command, clicked);
  const commands = {
    new: () => newCase(desk),
    preview: () => preview.show(),
    report: maker("report"),
    print: maker("print"),
    share: maker("share"),
    choose: chooseProgram,
    restart: () => server.restart(),
  };
  context.subscriptions.push(
    log,
    ...Object.entries(commands).map(([name, command]) =>
      vscode.commands.registerCommand(`undoAuthor.${name}`, command),
    ),
    vscode.workspace.onDidGrantWorkspaceTrust(() => server.restart()),
    vscode.workspace.onDidChangeConfiguration(
      (change) => change.affectsConfiguration("undoAuthor") && server.restart(),
    ),
  );
  await server.restart();
}

export function deactivate() {
  return running?.stop();
}
