// From the written case to the things that others get in their hands.

import "./finish.css";
import type { ComponentType } from "preact";
import { Tabs } from "../../shell/tabs";
import { Coauthors } from "./coauthors";
import { Look } from "./look";
import { Paper } from "./paper";
import { Translations } from "./translations";
import { Versions } from "./versions";
import { WholeDeck } from "./whole-deck";

/** By the word that follows "#finish/" in the address. The first is the usual one. */
const PARTS: Record<string, { title: string; Part: ComponentType }> = {
  paper: { title: "Paper", Part: Paper },
  look: { title: "The look", Part: Look },
  cards: { title: "All cards", Part: WholeDeck },
  sheets: { title: "Co-authors", Part: Coauthors },
  translations: { title: "Translations", Part: Translations },
  versions: { title: "Versions", Part: Versions },
};

export function Finish({ detail }: { detail: string }) {
  const names = Object.keys(PARTS);
  const now = names.includes(detail) ? detail : names[0]!;
  const { Part } = PARTS[now]!;
  return (
    <div class="page wide">
      <h1>Finish</h1>
      <Tabs
        label="Parts of finishing"
        tabs={names.map((name) => [`#finish/${name}`, PARTS[name]!.title])}
        now={`#finish/${now}`}
      />
      <Part />
    </div>
  );
}
