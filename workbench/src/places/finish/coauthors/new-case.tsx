// A new case from sheets.

import { useEffect, useState } from "preact/hooks";
import { Cancelled, Refusal, call } from "../../../core";
import type { Outcome } from "../../../core/bridge";
import { askInDialog } from "../../../shell/dialog";
import { Notices } from "../../../shell/refused";
import { show } from "../../../shell/route";
import * as work from "../../../work";
import { fileNameFor } from "../../../work/files";
import type { Found } from "../../../work/reading";
import { EncodingChoice, type Sheets, SheetsRefused, sheetsIn } from "./bringing";

/** Shows what the sheets hold, and opens that as a case if the writer agrees. */
export async function beginFromSheets(found: Found[]): Promise<void> {
  const sheets = await work.attempt(() => sheetsIn(found));
  if (!sheets) return;
  const made = await askInDialog<Outcome>(`A new case from “${sheets.source}”`, (answer) => (
    <Reading sheets={sheets} answer={answer} />
  ));
  if (!made) return;
  const { path, content } = made.files[0]!;
  await work.openUnsaved({ casePath: path, files: new Map([[path, content]]) });
  show("#board");
}

function Reading({ sheets, answer }: { sheets: Sheets; answer: (made?: Outcome) => void }) {
  const { source, files, isCsv } = sheets;
  const [encoding, setEncoding] = useState<string | null>(null);
  const [read, setRead] = useState<Outcome | Refusal | null>(null);
  useEffect(() => {
    const outdated = new AbortController();
    const path = fileNameFor(isCsv ? source.replace(/-sheets$/, "") : work.stemOf(source));
    setRead(null);
    call("from_sheets", { source, path, encoding }, { files, signal: outdated.signal }).then(
      setRead,
      (error) => {
        if (error instanceof Refusal) setRead(error);
        else if (!(error instanceof Cancelled)) throw error;
      },
    );
    return () => outdated.abort();
  }, [encoding]);
  const made = read instanceof Refusal ? null : read;
  return (
    <>
      {read instanceof Refusal && <SheetsRefused refusal={read} />}
      <div role="status">
        {!read && <p>Reading the sheets…</p>}
        {made && <p>{made.notices.at(-1)?.text.replace(/^Wrote .*?, with/, "It has")}</p>}
        {made && <Notices notices={made.notices} />}
      </div>
      {isCsv && <EncodingChoice value={encoding} onChange={setEncoding} />}
      <div class="buttons">
        <button onClick={() => answer()}>Cancel</button>
        <button class="primary" disabled={!made} onClick={() => answer(made!)}>
          Open it as a case
        </button>
      </div>
    </>
  );
}
