// The case as it stands, in the page that testers get. The game outlasts a visit to a scene.

import { effect, signal } from "@preact/signals";
import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { LanguageChoice } from "../../fields/language";
import { Notices, Refused } from "../../shell/refused";
import * as work from "../../work";
import { CardsInSight } from "./cards-in-sight";
import framed from "./framed.js" with { type: "text" };

/** What framed.js hands over, and gets back when the game is shown again. */
interface Sitting {
  shelf: Record<string, string>;
  isPlaying: boolean;
}

// The frame is lower than a window, and a card must still fit with its buttons.
const SMALLER = "<style>@media (max-height: 46rem) { :root { font-size: 76% } }</style>";
const NO_SITTING: Sitting = { shelf: {}, isPlaying: false };
let sitting = NO_SITTING;
const language = signal<string | null>(null);
effect(() => {
  void work.openings.value;
  [sitting, language.value] = [NO_SITTING, null];
});

export function Play() {
  const request = { language: language.value, allow_untranslated: true };
  const { answer, refusal } = work.useAnswer("share", request);
  const [cards, setCards] = useState<string[]>([]);
  const made = refusal.value ? undefined : answer.value;
  const page = useMemo(() => made && new TextDecoder().decode(made.files[0]!.content), [made]);
  return (
    <div class="play">
      {page ? (
        <Game key={page} page={page} onCards={setCards} />
      ) : refusal.value ? (
        <div>
          <Refused refusal={refusal.value} />
        </div>
      ) : (
        <p class="table-cloth" role="status">
          Laying out the cards…
        </p>
      )}
      <section class="beside-game" aria-label="Beside the game">
        <LanguageChoice value={language.value} onChange={(tag) => (language.value = tag)} />
        {made && <CardsInSight names={cards} />}
        {made && <Notices notices={made.notices} />}
      </section>
    </div>
  );
}

function Game({ page, onCards }: { page: string; onCards: (names: string[]) => void }) {
  const frame = useRef<HTMLIFrameElement>(null);
  const [whole] = useState(() => {
    const script = Object.assign(document.createElement("script"), { text: framed });
    script.dataset.sitting = JSON.stringify(sitting);
    return page + SMALLER + script.outerHTML;
  });
  useLayoutEffect(() => {
    const listen = ({ source, data }: MessageEvent<{ sitting: Sitting; cards: string[] }>) => {
      if (source !== frame.current?.contentWindow) return;
      sitting = data.sitting;
      onCards(data.cards);
    };
    addEventListener("message", listen);
    return () => removeEventListener("message", listen);
  }, []);
  // With allow-same-origin, a stranger's case would share an origin with the stored drafts.
  return (
    <iframe
      ref={frame}
      class="table-cloth"
      title="The game"
      sandbox="allow-scripts allow-downloads"
      srcdoc={whole}
    />
  );
}
