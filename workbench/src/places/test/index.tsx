// Test: play the case, make the pages for testers, and bring in what came back.

import "./test.css";
import { Tabs } from "../../shell/tabs";
import { Play } from "./play";
import { Returns } from "./returns";
import { Sending } from "./sending";

const TABS: [string, string][] = [
  ["#test/play", "Play it yourself"],
  ["#test/testers", "Testers"],
];

export function Test({ detail }: { detail: string }) {
  const isPlay = detail !== "testers";
  return (
    <div class={`page wide test ${isPlay ? "playing" : ""}`}>
      <div class="test-head">
        <h1>Test</h1>
        <Tabs label="Parts of testing" tabs={TABS} now={TABS[isPlay ? 0 : 1]![0]} />
      </div>
      {isPlay ? (
        <Play />
      ) : (
        <div class="testers">
          <Sending />
          <Returns />
        </div>
      )}
    </div>
  );
}
