// A card as it will print, set by Typst. A picture can be dropped onto it.

import { useEffect, useMemo, useState } from "preact/hooks";
import type { Path } from "../case/paths";
import * as work from "../work";
import { useDrop } from "./files";

export function useImageAddress(png: Uint8Array<ArrayBuffer> | undefined): string | undefined {
  const address = useMemo(
    () => png && URL.createObjectURL(new Blob([png], { type: "image/png" })),
    [png],
  );
  useEffect(() => () => void (address && URL.revokeObjectURL(address)), [address]);
  return address;
}

export function PrintedCard({ card, language }: { card: Path; language?: string }) {
  const [side, setSide] = useState<"front" | "back">("front");
  const { answer, refusal, stale } = work.useAnswer("preview", { path: card, language });
  const picture = refusal.value ? undefined : answer.value;
  const address = useImageAddress(picture?.[side]);
  return (
    <figure class="printed" {...useDrop([...card, "image"])}>
      {picture ? (
        <img
          src={address}
          alt={`${picture.name}, as its ${side} will print`}
          class={stale.value ? "stale" : ""}
        />
      ) : (
        <p class="blank">{refusal.value?.message ?? "Setting the card…"}</p>
      )}
      {picture && (
        <figcaption>
          <span>{picture.name}, as it will print</span>
          <button class="quiet" onClick={() => setSide(side === "front" ? "back" : "front")}>
            {side === "front" ? "Show the back" : "Show the front"}
          </button>
        </figcaption>
      )}
      <div role="status">
        {[...(picture?.overflows ?? []), ...(picture?.warnings ?? [])].map((text) => (
          <p key={text} class="finding warning">
            {text}
          </p>
        ))}
      </div>
    </figure>
  );
}
