// What a restructuring, a renaming or a replacement has done.

import { useSignalEffect } from "@preact/signals";
import { lastChange } from "../case/edits";
import type { Remark } from "../core/bridge";
import * as work from "../work";
import { Link } from "./link";

export function LastChange() {
  // Once the case has changed in another way, this is no longer the change that Undo takes back.
  useSignalEffect(() => {
    void work.snapshot.value;
    lastChange.value = null;
  });
  const done = lastChange.value;
  return (
    <div role="status">
      {done && (
        <div class="last-change">
          <p>
            <b>{done.summary}</b>
          </p>
          <Remarks title="Rewritten along with it" remarks={done.reworded} />
          <Remarks title="Not changed: please look at these" remarks={done.left} />
          <Remarks title="What follows from it" remarks={done.breaks} />
          <div class="buttons">
            {done.files.length > 0 && <button onClick={() => void work.undo()}>Undo</button>}
            <button onClick={() => (lastChange.value = null)}>Close</button>
          </div>
        </div>
      )}
    </div>
  );
}

function Remarks({ title, remarks }: { title: string; remarks: Remark[] }) {
  if (remarks.length === 0) return null;
  return (
    <>
      <h2>{title}</h2>
      <ul class="remarks">
        {remarks.map(({ text, path }, at) => (
          <li key={at}>{path ? <Link path={path}>{text}</Link> : text}</li>
        ))}
      </ul>
    </>
  );
}
