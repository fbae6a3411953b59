// The panel beside the text. It follows the cursor, and media/card.js draws what it is sent.
import * as vscode from "vscode";
import { LANGUAGE } from "./server.js";

const PAUSE = 200; // Milliseconds.

export class Preview {
  /** @type {vscode.WebviewPanel | undefined} */
  #panel;
  /** @type {vscode.TextEditor | undefined} */
  #editor;
  /** @type {string | undefined} */
  #known;
  /** @type {NodeJS.Timeout | undefined} */
  #timer;
  #isAsking = false;

  /**
   * @param {vscode.ExtensionContext} context
   * @param {import("./server.js").Server} server
   */
  constructor(context, server) {
    this.media = vscode.Uri.joinPath(context.extensionUri, "media");
    this.server = server;
    const follow = () => this.#follow();
    context.subscriptions.push(
      vscode.window.onDidChangeActiveTextEditor(follow),
      vscode.window.onDidChangeTextEditorSelection(follow),
      // They come after each change of the text, and of a picture on the disk.
      vscode.languages.onDidChangeDiagnostics(follow),
    );
  }

  /** The case whose card is shown, while the panel has the focus. */
  get focusedCase() {
    return this.#panel?.active ? this.#editor?.document : undefined;
  }

  show() {
    if (this.#panel) return this.#panel.reveal(undefined, true);
    this.#panel = vscode.window.createWebviewPanel(
      "undoAuthor.card",
      "Card",
      { viewColumn: vscode.ViewColumn.Beside, preserveFocus: true },
      { enableScripts: true, localResourceRoots: [this.media] },
    );
    const { webview } = this.#panel;
    this.#panel.onDidDispose(() => (this.#panel = undefined));
    // The page says when it has loaded, which it does anew after it was hidden.
    webview.onDidReceiveMessage(() => {
      this.#known = undefined;
      this.#follow();
    });
    /** @param {string} name */
    const address = (name) => webview.asWebviewUri(vscode.Uri.joinPath(this.media, name));
    const own = webview.cspSource;
    webview.html = `<!doctype html>
      <html lang="en">
      <meta http-equiv="Content-Security-Policy"
        content="default-src 'none'; img-src data:; style-src ${own}; script-src ${own}">
      <link rel="stylesheet" href="${address("card.css")}">
      <body>
      <script type="module" src="${address("card.js")}"></script>`;
    this.#follow();
  }

  #follow() {
    const active = vscode.window.activeTextEditor;
    if (active?.document.languageId === LANGUAGE) this.#editor = active;
    clearTimeout(this.#timer);
    if (this.#panel?.visible) this.#timer = setTimeout(() => this.#ask(), PAUSE);
  }

  async #ask() {
    const [editor, { client }] = [this.#editor, this.server];
    if (!editor || !client) return;
    if (this.#isAsking) return this.#follow();
    this.#isAsking = true;
    try {
      const { line, character } = editor.selection.active;
      /** @type {import("../media/card.js").Card | null} */
      const card = await client.sendRequest("undoAuthor/card", {
        textDocument: { uri: editor.document.uri.toString() },
        position: { line, character },
        known: this.#known,
      });
      if (card?.key !== this.#known && this.#panel) {
        this.#known = card?.key;
        this.#panel.title = card?.name ?? "Card";
        await this.#panel.webview.postMessage(card);
      }
    } catch (error) {
      this.server.log.error(`The card could not be drawn: ${error}`);
    } finally {
      this.#isAsking = false;
    }
  }
}
