// Bringing in what testers sent back, and the files that are kept.

import { useRef, useState } from "preact/hooks";
import { ItemList } from "../../blocks";
import { caseView } from "../../case/values";
import type { Item } from "../../core/bridge";
import { Refused } from "../../shell/refused";
import { sceneAddress } from "../../shell/route";
import * as work from "../../work";
import { foundInInput, useDroppedFiles } from "../../work/brought";
import { type Found, readAsTheyAre } from "../../work/reading";
import { hasLogs, live, logPaths, logsFolder, playtests } from "./logs";
import { SkillOffer, showTestersHere } from "./shown";

const sceneOf = (number: number) =>
  sceneAddress(caseView.value!.stories.find((story) => story.number === number)?.at ?? 0);

let earlier: Promise<unknown> = Promise.resolve();

/** One at a time, so that two files never take the same name. */
function keep(found: Found[] | Promise<Found[]>, pasted: string): Promise<Item[] | undefined> {
  const opening = work.openings.peek();
  const done = earlier.then(() =>
    work.attempt(async () => {
      const files = [...(await readAsTheyAre(await found))];
      const attach = new Map(files.map(([path, bytes]) => [`.attached/${path}`, bytes]));
      const kept = await work.ask(
        "keep_logs",
        { attached: [...attach.keys()], pasted },
        { attach },
      );
      const changes = kept.files.map(({ path, content }) => [path, content] as const);
      if (work.openings.peek() === opening) await work.putFiles(changes, "adding what came back");
      return kept.remarks;
    }),
  );
  earlier = done.catch(() => undefined);
  return done;
}

export function Returns() {
  const input = useRef<HTMLInputElement>(null);
  const heading = useRef<HTMLHeadingElement>(null);
  const [text, setText] = useState("");
  const [remarks, setRemarks] = useState<Item[] | "busy">([]);
  const bring = async (found: Found[] | Promise<Found[]>, pasted = "") => {
    setRemarks("busy");
    const said = (await keep(found, pasted)) ?? [];
    setRemarks(said);
    if (pasted && said.some(({ tone }) => tone !== "bad")) setText("");
  };
  const afterRemoval = () => {
    setRemarks([]);
    heading.current!.focus({ preventScroll: true });
  };
  const pasteFiles = (event: ClipboardEvent) => {
    const { files, types } = event.clipboardData!;
    if (files.length === 0 || (types.includes("text/html") && types.includes("text/plain"))) return;
    event.preventDefault();
    void bring([...files].map((file) => [file.name, file]));
  };
  return (
    <section {...useDroppedFiles(bring)}>
      <h2 ref={heading} tabIndex={-1}>
        What came back
      </h2>
      <div class="inbox" data-own-undo>
        <label for="pasted">
          Drop saved games, mails, exported chats or a whole folder here, or paste any text with
          codes in it.
        </label>
        <textarea
          id="pasted"
          rows={2}
          spellcheck={false}
          value={text}
          onInput={(event) => setText(event.currentTarget.value)}
          onPaste={pasteFiles}
        />
        <div class="buttons">
          <button class="primary" disabled={!text.trim()} onClick={() => void bring([], text)}>
            Add the pasted text
          </button>
          <button onClick={() => input.current!.click()}>Choose files…</button>
        </div>
        <input
          ref={input}
          id="choose-logs"
          type="file"
          multiple
          hidden
          onChange={(event) => void bring(foundInInput(event.currentTarget))}
        />
      </div>
      <div role="status" class="blocks">
        {remarks === "busy" ? <p>Looking for games…</p> : <Remarks remarks={remarks} />}
      </div>
      {hasLogs.value && <Kept onRemove={afterRemoval} />}
    </section>
  );
}

/** Many files that went well need no line each. */
function Remarks({ remarks }: { remarks: Item[] }) {
  const kept = remarks.filter(({ tone }) => tone === "good");
  const all = { ...kept[0]!, text: `${kept.length} files are kept with the case.` };
  const others = remarks.filter((remark) => !kept.includes(remark));
  return <ItemList items={[...(kept.length > 2 ? [all] : kept), ...others]} />;
}

function Kept({ onRemove }: { onRemove: () => void }) {
  const shown = playtests.value;
  const remove = (path: string, name: string) => {
    onRemove();
    void work.putFiles([[path, null]], `removing ${name}`);
  };
  return (
    <>
      <h2>{shown?.counted ? `So far: ${shown.counted}` : "So far"}</h2>
      {live.refusal.value && <Refused refusal={live.refusal.value} />}
      {shown && (
        <div class={live.stale.value ? "stale" : ""}>
          <p class={`verdict ${shown.verdict.tone}`}>{shown.verdict.text}</p>
          <ul class="items">
            {shown.stories.flatMap(({ number, advice }) =>
              advice
                .filter(({ tone }) => tone === "bad")
                .map(({ lead }) => (
                  <li key={lead}>
                    <a href={sceneOf(number)} onClick={showTestersHere}>
                      {lead}
                    </a>
                  </li>
                )),
            )}
          </ul>
          <p>
            <a href="#odds/playtests">Odds</a> has all that they show, and each scene what the
            players said there.
          </p>
          <SkillOffer />
        </div>
      )}
      <ul class="kept-logs blocks" aria-label="The kept files">
        {logPaths.value.map((path) => {
          const name = path.slice(logsFolder.value.length);
          const items = shown?.files[path];
          return (
            <li key={path}>
              {items ? <ItemList items={items} /> : <p>{name}</p>}
              <button
                class="quiet"
                aria-label={`Remove ${name}`}
                onClick={() => remove(path, name)}
              >
                Remove
              </button>
            </li>
          );
        })}
      </ul>
      <p class="help">
        They are kept whole, as they came, in the folder “{logsFolder.value.slice(0, -1)}” beside
        the case. Whoever gets that folder can read a mail or a chat in it.
      </p>
    </>
  );
}
