// Start: begin a case, try an example, or take one up again.

import "./start.css";
import { useEffect, useRef, useState } from "preact/hooks";
import { IS_SITE, readPart } from "../../core/parts";
import { askInDialog } from "../../shell/dialog";
import * as work from "../../work";
import { CAN_WRITE_FILES } from "../../work/disk";
import { ChooseSheets } from "../finish/coauthors/bringing";
import { beginFromSheets } from "../finish/coauthors/new-case";
import { busyWith, openDropped, openInput, pick, whileBusy } from "./bringing";
import { Drafts } from "./drafts";
import { EXAMPLES, openExample } from "./examples";
import { NewCase } from "./new-case";

export function Start() {
  const isDragging = useDrop();
  return (
    <div class={`start ${isDragging ? "dragging" : ""}`}>
      <h1>Write a case for Undo</h1>
      <p class="lead">
        Write the cards, and see as you go whether players who reason beat players who guess.
      </p>
      <p class="busy" role="status">
        {busyWith.value}
      </p>
      {work.isOpen.value && <OpenCase />}
      <Drafts />
      <section>
        <h2>Try an example</h2>
        <ul class="examples">
          {EXAMPLES.map((example) => (
            <li key={example.title}>
              <button
                class="choice"
                onClick={() => void whileBusy("Opening…", () => openExample(example))}
              >
                <b>{example.title}</b>
                <span>{example.about}</span>
              </button>
            </li>
          ))}
        </ul>
      </section>
      <div class="halves">
        <section>
          <h2>Begin</h2>
          <NewCase />
          <p class="about">
            Is it in a spreadsheet?{" "}
            <ChooseSheets id="begin-from-sheets" class="quiet link" take={beginFromSheets}>
              Begin a case from sheets…
            </ChooseSheets>
          </p>
        </section>
        <Opening />
      </div>
      <p class="about">
        Nothing that you write leaves this computer. This is an unofficial tool, and its examples
        are model-written.{" "}
        {IS_SITE && (
          <a href="undo-author.html" download>
            Download the workbench as one file
          </a>
        )}
        <button class="quiet" onClick={() => void showLicences()}>
          Licences
        </button>
      </p>
    </div>
  );
}

function OpenCase() {
  const { casePath, files } = work.snapshot.value!;
  return (
    <section>
      <h2>Open now: {casePath}</h2>
      <div class="buttons">
        {CAN_WRITE_FILES && (
          <button onClick={() => void work.attempt(work.saveAs)}>Save elsewhere…</button>
        )}
        <button onClick={() => void work.downloadCase()}>
          {files.size > 1 ? "Download as a zip" : "Download a copy"}
        </button>
        <button onClick={() => void work.close()}>Close it</button>
      </div>
    </section>
  );
}

function Opening() {
  const [file, folder] = [useRef<HTMLInputElement>(null), useRef<HTMLInputElement>(null)];
  const onChange = (event: Event) => void openInput(event.target as HTMLInputElement);
  return (
    <section>
      <h2>Open your own</h2>
      <div class="drop">
        <div class="buttons">
          <button onClick={() => void pick("file", file.current!)}>Open a file…</button>
          <button onClick={() => void pick("directory", folder.current!)}>Open a folder…</button>
        </div>
        <p class="about">
          Or drop it here. If the case has pictures or translations, take its folder or its zip.
        </p>
      </div>
      <input ref={file} id="open-file" type="file" multiple hidden onChange={onChange} />
      <input ref={folder} id="open-folder" type="file" hidden onChange={onChange} {...FOLDERS} />
    </section>
  );
}

const FOLDERS = { webkitdirectory: true };

/** Takes files that are dropped anywhere on the page. Returns whether some hang over it. */
function useDrop(): boolean {
  const [isDragging, setDragging] = useState(false);
  useEffect(() => {
    const listening = new AbortController();
    const listen = (type: "dragover" | "dragleave" | "drop") =>
      addEventListener(
        type,
        ({ dataTransfer }) => {
          if (!dataTransfer?.types.includes("Files")) return;
          setDragging(type === "dragover");
          if (type === "drop") void openDropped(dataTransfer);
        },
        listening,
      );
    (["dragover", "dragleave", "drop"] as const).forEach(listen);
    return () => listening.abort();
  }, []);
  return isDragging;
}

async function showLicences(): Promise<void> {
  const text = await readPart("licences").then(
    (part) => new TextDecoder().decode(part),
    (error: Error) => error.message,
  );
  await askInDialog("Licences", (close) => (
    <>
      <textarea class="licences" readOnly aria-label="Licences" value={text} />
      <div class="buttons">
        <button onClick={() => close()}>Close</button>
      </div>
    </>
  ));
}
