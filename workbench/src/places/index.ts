// The places, in the order of the main navigation.

import type { ComponentType } from "preact";
import { Board } from "./board";
import { Facts } from "./facts";
import { Finish } from "./finish";
import { Odds } from "./odds";
import { People } from "./people";
import { Scene } from "./scene";
import { Source } from "./source";
import { Start } from "./start";
import { Test } from "./test";

interface Place {
  title: string;
  Page: ComponentType<{ detail: string }>;
  /** It can be shown for a file that cannot be read as a case. */
  needsNoCards?: true;
}

export const PLACES: Record<string, Place> = {
  start: { title: "Start", Page: Start, needsNoCards: true },
  board: { title: "Board", Page: Board },
  scene: { title: "Scene", Page: Scene },
  facts: { title: "Facts", Page: Facts },
  people: { title: "People", Page: People },
  odds: { title: "Odds", Page: Odds },
  test: { title: "Test", Page: Test },
  finish: { title: "Finish", Page: Finish },
  source: { title: "Source", Page: Source, needsNoCards: true },
};
