// Find and replace over all the prose of the case.

import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { edit } from "../case/edits";
import type { Match } from "../core/bridge";
import * as work from "../work";
import { Link } from "./link";
import { counted } from "./words";

const MOST = 200;

export function Find() {
  const [text, setText] = useState("");
  const [replacement, setReplacement] = useState("");
  const [matchCase, setMatchCase] = useState(false);
  const [wholeWords, setWholeWords] = useState(false);
  const input = useRef<HTMLInputElement>(null);
  useLayoutEffect(() => input.current!.focus(), []);
  const search = { text, match_case: matchCase, whole_words: wholeWords };
  const found = work.useAnswer("find", text ? { search } : null);
  const matches = (text && found.answer.value) || [];
  const replace = (match?: Match) => {
    const only = match ? { path: match.path, start: match.start } : null;
    void edit("replace", { search, replacement, only }, `replacing “${text}”`);
  };
  return (
    <div class="find">
      <label>
        Find
        <input
          ref={input}
          data-own-undo
          value={text}
          onInput={(e) => setText(e.currentTarget.value)}
        />
      </label>
      <label>
        Replace with
        <input
          data-own-undo
          value={replacement}
          onInput={(e) => setReplacement(e.currentTarget.value)}
        />
      </label>
      <div class="buttons">
        <label class="tick">
          <input type="checkbox" checked={matchCase} onChange={() => setMatchCase(!matchCase)} />
          Match capitals
        </label>
        <label class="tick">
          <input type="checkbox" checked={wholeWords} onChange={() => setWholeWords(!wholeWords)} />
          Whole words
        </label>
      </div>
      <div class="buttons">
        <span role="status">{text && found.answer.value && counted(matches.length, "place")}</span>
        <button disabled={matches.length === 0} onClick={() => replace()}>
          Replace all
        </button>
      </div>
      <ul class={`matches ${found.stale.value ? "stale" : ""}`}>
        {matches.slice(0, MOST).map((match, at) => (
          <li key={at}>
            <Link path={match.path} words={match.words} near={match.start}>
              <b>{match.place}</b> {match.before}
              <mark>{match.words}</mark>
              {match.after}
            </Link>
            <button class="quiet" onClick={() => found.stale.value || replace(match)}>
              Replace
            </button>
          </li>
        ))}
      </ul>
      {matches.length > MOST && <p class="help">Only the first {MOST} are listed.</p>}
    </div>
  );
}
