// The whole case at a glance, and all that is not a scene.

import "./board.css";
import { caseView, textAt } from "../../case/values";
import { Fields } from "../../fields/field";
import { ItemFindings } from "../../shell/finding";
import { Tabs } from "../../shell/tabs";
import { counted } from "../../shell/words";
import { Guide } from "./guide";
import { LooseCards, Pile } from "./piles";
import { Row } from "./row";

const PILES = ["endings", "solutions", "instructions"];
const SHOWN_ELSEWHERE = [...PILES, "stories", "clues", "fates", "facts", "people", "deck"];

export function Board({ detail }: { detail: string }) {
  const { stories, facts, loose, words } = caseView.value!;
  const tabs: [string, string][] = [
    ["#board", "Stories"],
    ["#board/endings", "Endings"],
    ["#board/solutions", "Solutions"],
    ["#board/instructions", "Instructions"],
    ["#board/box", "The box"],
  ];
  if (loose.length > 0) tabs.push(["#board/loose", `Loose cards (${loose.length})`]);
  const now = tabs.find(([address]) => address === `#board/${detail}`)?.[0] ?? "#board";
  const sizes = [
    counted(stories.length, "story", "stories"),
    counted(facts.length, "fact"),
    counted(words, "word"),
  ];
  return (
    <div class="page wide">
      <div class="heading">
        <h1>{textAt(["title"]) || "A case with no title"}</h1>
        <span class="help">{sizes.join(" · ")}</span>
      </div>
      <Tabs label="Parts of the case" tabs={tabs} now={now} />
      <Part key={now} name={now.split("/")[1] ?? ""} />
    </div>
  );
}

function Part({ name }: { name: string }) {
  if (PILES.includes(name)) return <Pile pile={name} />;
  if (name === "loose") return <LooseCards />;
  if (name === "box") {
    return (
      <div class="writing box">
        <ItemFindings item={[]} />
        <Fields record={[]} but={SHOWN_ELSEWHERE} hasHelp />
      </div>
    );
  }
  return (
    <>
      <Guide />
      <ItemFindings item={["stories"]} />
      <Row />
    </>
  );
}
