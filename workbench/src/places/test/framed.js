// Runs in the game's frame, before the game. It keeps the game's storage in the workbench, since
// a sandboxed frame has none, and tells the workbench which cards are in sight.

(() => {
  const { shelf, isPlaying } = JSON.parse(document.currentScript.dataset.sitting);

  function tell() {
    const cards = [...document.querySelectorAll("#page [data-card]")];
    const sitting = { shelf: { ...shelf }, isPlaying: !document.querySelector(".cover") };
    parent.postMessage({ sitting, cards: cards.map((card) => card.dataset.card) }, "*");
  }

  Object.defineProperties(shelf, {
    setItem: { value: (key, text) => ((shelf[key] = text), queueMicrotask(tell)) },
    removeItem: { value: (key) => delete shelf[key] },
  });
  Object.defineProperty(window, "localStorage", { value: shelf });

  addEventListener("DOMContentLoaded", () => {
    if (isPlaying) document.querySelector(".kept li:first-child .go-on")?.click();
    new MutationObserver(tell).observe(document.getElementById("page"), { childList: true });
    tell();
  });
})();
