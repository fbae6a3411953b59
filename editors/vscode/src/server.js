// The language server, and the language that it gives to the YAML files that are cases.
import * as vscode from "vscode";
import { LanguageClient } from "vscode-languageclient/node";
import { PROCESS, findProgram, offerHelp, run, showPage } from "./running.js";

// With a language of its own, a case is out of the reach of other YAML extensions and formatters.
export const LANGUAGE = "undo-case";
const MANUAL = "undoAuthor.manual";

/**
 * Only to decide whether a missing program is worth a message. The server knows better.
 * @param {vscode.TextDocument} document
 */
export function mayBeCase(document) {
  const { languageId } = document;
  return (
    languageId === LANGUAGE ||
    (languageId === "yaml" && /^(stories|clues|fates):/m.test(document.getText()))
  );
}

export class Server {
  /** @type {LanguageClient | undefined} */
  client;
  /** @type {Promise<void>} */
  #turn = Promise.resolve();
  /** @type {(() => Promise<void>) | undefined} */
  #complain;
  /** @type {WeakSet<vscode.TextDocument>} */
  #claimed = new WeakSet();

  /**
   * @param {vscode.ExtensionContext} context
   * @param {vscode.LogOutputChannel} log
   */
  constructor(context, log) {
    this.home = context.extensionUri;
    this.log = log;
    context.subscriptions.push(
      vscode.commands.registerCommand(MANUAL, (file) => showPage(vscode.Uri.file(file))),
      vscode.workspace.onDidOpenTextDocument(() => this.#complainOnce()),
    );
  }

  restart() {
    return (this.#turn = this.stop().then(() => this.#start()));
  }

  stop() {
    return (this.#turn = this.#turn.then(async () => {
      const { client } = this;
      this.client = undefined;
      await client?.dispose().catch((error) => this.log.error(error));
    }));
  }

  async #start() {
    const program = findProgram();
    this.#complain = undefined;
    if (!program || (await run(program, ["lsp", "--help"])).failed) {
      this.#complain = () => offerHelp(this.home, program);
      return this.#complainOnce();
    }
    const hints = vscode.workspace.getConfiguration("undoAuthor").get("hints") ? ["--hints"] : [];
    const client = new LanguageClient(
      "undoAuthor",
      "Undo Author",
      { command: program, args: ["lsp", ...hints], options: PROCESS },
      {
        documentSelector: [
          ...["file", "untitled"].flatMap((scheme) =>
            ["yaml", LANGUAGE].map((language) => ({ scheme, language })),
          ),
          { scheme: "file", pattern: "**/*.po" },
        ],
        initializationOptions: { announceCases: true },
        outputChannel: this.log,
        middleware: {
          handleDiagnostics: (uri, diagnostics, next) => next(uri, diagnostics.map(withManual)),
        },
      },
    );
    client.onNotification("undoAuthor/isCase", ({ uri }) => this.#claim(uri));
    this.client = client;
    await client.start().catch((error) => this.log.error(error)); // The client tells the user.
  }

  #complainOnce() {
    if (vscode.workspace.textDocuments.some(mayBeCase)) {
      void this.#complain?.();
      this.#complain = undefined;
    }
  }

  /**
   * Once only, so that a writer can switch a file back to YAML.
   * @param {string} uri
   */
  async #claim(uri) {
    const document = vscode.workspace.textDocuments.find((each) => each.uri.toString() === uri);
    if (document?.languageId === "yaml" && !this.#claimed.has(document)) {
      this.#claimed.add(document);
      await vscode.languages.setTextDocumentLanguage(document, LANGUAGE);
    }
  }
}

/**
 * The link on a rule's name would open the source of its page.
 * @param {vscode.Diagnostic} diagnostic
 */
function withManual(diagnostic) {
  const { code } = diagnostic;
  if (typeof code === "object") {
    const query = JSON.stringify([code.target.fsPath]);
    code.target = vscode.Uri.from({ scheme: "command", path: MANUAL, query });
  }
  return diagnostic;
}
