// Chromium starts only classic workers from a file on disk, and Pyodide only runs in modules.
// It tells them apart by whether this function throws. We load no script, so it may.

Object.assign(self, {
  importScripts() {
    throw new TypeError("This worker loads no scripts.");
  },
});
