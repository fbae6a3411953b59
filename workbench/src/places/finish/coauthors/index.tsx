// Co-authors: the case goes out as sheets, and their changes are merged back.

import "./coauthors.css";
import { useState } from "preact/hooks";
import { Refusal } from "../../../core";
import { Refused } from "../../../shell/refused";
import * as work from "../../../work";
import { useDroppedFiles } from "../../../work/brought";
import { ChooseSheets } from "./bringing";
import { Merging, beginMerge, merging } from "./merging";
import { beginFromSheets } from "./new-case";

export function Coauthors() {
  const dropping = useDroppedFiles(beginMerge);
  if (merging.value)
    return (
      <div {...dropping}>
        <Merging key={merging.value.sheets} />
      </div>
    );
  return (
    <div class="coauthors" {...dropping}>
      <Export />
      <section>
        <h2>Take their changes back</h2>
        <p>
          What they changed is merged with what you have written meanwhile. You see it all before it
          is kept.
        </p>
        <div class="inbox">
          <p>Drop the workbook here, or the folder or zip of CSV files.</p>
          <div class="buttons">
            <ChooseSheets id="choose-sheets" class="primary" take={beginMerge}>
              Choose the sheets to merge…
            </ChooseSheets>
          </div>
        </div>
        <p class="help">
          Are they sheets of another case?{" "}
          <ChooseSheets id="begin-from-sheets" class="quiet link" take={beginFromSheets}>
            Begin a case from sheets…
          </ChooseSheets>
        </p>
      </section>
    </div>
  );
}

function Export() {
  const [scenes, setScenes] = useState(false);
  const [state, setState] = useState<Refusal | string>("");
  const make = async (form: "xlsx" | "csv") => {
    setState("Making the sheets…");
    try {
      const { files } = await work.ask("export", { form, scenes });
      const { path, content } = files[0]!;
      const name = form === "xlsx" ? path : `${path.split("/")[0]}.zip`;
      const all = new Map(files.map((file) => [file.path, file.content]));
      work.download(name, form === "xlsx" ? content : await work.zipped(all));
      setState(`${name} is among your downloads.`);
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      setState(error);
    }
  };
  const layout = (isScenes: boolean, words: string) => (
    <label class="tick">
      <input
        type="radio"
        name="layout"
        checked={scenes === isScenes}
        onChange={() => setScenes(isScenes)}
      />
      {words}
    </label>
  );
  return (
    <section>
      <h2>Send the case as sheets</h2>
      <p>
        A co-author edits them in Excel, LibreOffice or Google Sheets, and you can go on writing.
        They give the case away.
      </p>
      <div class="layouts" role="radiogroup" aria-label="The layout">
        {layout(false, "A sheet for each pile of cards")}
        {layout(true, "A row for each story, with its clue, options and fates")}
      </div>
      <div class="buttons">
        <button class="primary" onClick={() => void make("xlsx")}>
          Download a workbook
        </button>
        <button onClick={() => void make("csv")}>Download CSV files</button>
      </div>
      {state instanceof Refusal && <Refused refusal={state} />}
      <p role="status">{typeof state === "string" && state}</p>
    </section>
  );
}
