// The frame of the page, and which place stands in it.

import "./styles/index.css";
import { useSignalEffect } from "@preact/signals";
import { useEffect, useLayoutEffect, useRef } from "preact/hooks";
import { caseView, forms, loadForms, textAt } from "./case/values";
import { PLACES } from "./places";
import { Start } from "./places/start";
import { Dialogs } from "./shell/dialog";
import { Drawer, drawer } from "./shell/drawer";
import { Header } from "./shell/header";
import { LastChange } from "./shell/last-change";
import { route, show } from "./shell/route";
import * as work from "./work";
import { Messages } from "./work/ui";

export function App() {
  useSignalEffect(() => {
    const title = work.isOpen.value ? textAt(["title"]) : "";
    document.title = title ? `${title} · undo-author` : "undo-author";
  });
  return (
    <>
      {work.isOpen.value ? (
        <OpenCase key={work.openings.value} />
      ) : (
        <main>
          <Start />
        </main>
      )}
      <Dialogs />
      <Messages />
    </>
  );
}

function OpenCase() {
  const main = useRef<HTMLElement>(null);
  const { place: name, detail } = route.value;
  const place = PLACES[name] ?? PLACES.board!;
  useLayoutEffect(() => {
    if (route.value.place === "start") show("#board");
    addEventListener("keydown", openFind);
    return () => removeEventListener("keydown", openFind);
  }, []);
  useSignalEffect(() => {
    if (work.view.answer.value !== undefined) void work.attempt(loadForms);
  });
  const isUnreadable = work.view.answer.value === null && !work.view.stale.value;
  useEffect(() => {
    if (isUnreadable && !place.needsNoCards) show("#source");
  }, [isUnreadable]);
  useLayoutEffect(() => main.current!.scrollTo(0, 0), [name, name === "facts" ? "" : detail]);
  return (
    <div class="frame">
      <button class="skip" onClick={() => main.current!.focus()}>
        Skip to the page
      </button>
      <Header place={name} />
      <main ref={main} tabIndex={-1} class={`place-${name}`}>
        {place.needsNoCards || (caseView.value && forms.value) ? (
          <place.Page detail={detail} />
        ) : (
          <NoCards isUnreadable={isUnreadable} />
        )}
        <LastChange />
      </main>
      <Drawer />
    </div>
  );
}

function NoCards({ isUnreadable }: { isUnreadable: boolean }) {
  return (
    <div class="page">
      <h1>{isUnreadable ? "This file cannot be read as a case" : "Reading the case…"}</h1>
      <p>{work.view.refusal.value?.message}</p>
      {isUnreadable && (
        <p>
          Nothing is lost. <a href="#source">Source</a> shows what stands in the way.
        </p>
      )}
    </div>
  );
}

/** Source has a search of its own. */
function openFind(event: KeyboardEvent): void {
  const isAsked = (event.ctrlKey || event.metaKey) && ["f", "h"].includes(event.key);
  if (!isAsked || event.altKey || route.value.place === "source") return;
  event.preventDefault();
  drawer.value = "find";
  document.querySelector<HTMLInputElement>(".find input")?.select();
}
