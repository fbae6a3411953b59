import { render } from "preact";
import { App } from "./app";
import * as core from "./core";
import { IS_SITE } from "./core/parts";
import * as work from "./work";
import { startWork } from "./work/start";

/** In a browser that lacks one of these, the page keeps its message that says so. */
function canRun(): boolean {
  const needed = ["WebAssembly", "Worker", "DecompressionStream", "OffscreenCanvas"];
  return needed.every((name) => name in window) && "toSorted" in Array.prototype;
}

if (canRun()) {
  const page = document.getElementById("page")!;
  page.replaceChildren();
  startWork();
  render(<App />, page);
  core.startCore();
  // The tests and the benchmark read the page's state here.
  Object.assign(window, { undoAuthor: { core, work } });
  if (IS_SITE) navigator.serviceWorker?.register("offline.js").catch(() => {});
}
