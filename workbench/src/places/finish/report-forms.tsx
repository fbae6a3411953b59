import { choice, Select, Tick } from "./controls";
import { submit } from "./for-all";
import * as work from "../../work";
import { Task } from "./task";

const FORMATS = { pdf: "PDF", html: "web page", md: "Markdown" };
type Format = keyof typeof FORMATS;

const report = {
  format: choice<Format>("pdf"),
  isForPlayers: choice(false),
  hasNotes: choice(false),
  hasGames: choice(true),
};
const manuscript = { format: choice<Format>("pdf"), hasNotes: choice(false) };

export function ReportForm() {
  const { format, isForPlayers, hasNotes, hasGames } = report;
  const wasPlayed = work.useAnswer("print_choices", {}).answer.value?.was_played;
  const request = () => ({
    format: format.value,
    spoiler_free: isForPlayers.value,
    notes: hasNotes.value && !isForPlayers.value,
    games: hasGames.value && !isForPlayers.value,
  });
  return (
    <form
      class="card-form clue"
      aria-label="The report"
      onSubmit={(e) => void submit(e, "report", request())}
    >
      <div class="heading">
        <h2>The report</h2>
        <Select label="As" of={format} names={FORMATS} />
      </div>
      <p class="help">
        Scores, odds, routes and the graph of facts, for a publisher or a co-author.
      </p>
      <Tick of={isForPlayers}>Without spoilers, so that players may see it</Tick>
      {!isForPlayers.value && <Tick of={hasNotes}>With your notes</Tick>}
      {!isForPlayers.value && wasPlayed && (
        <Tick of={hasGames}>With what the testers’ games showed</Tick>
      )}
      <Task thing="report" label={`Report as ${FORMATS[format.value]}`} />
    </form>
  );
}

export function ManuscriptForm() {
  const { format, hasNotes } = manuscript;
  const request = () => ({ format: format.value, notes: hasNotes.value });
  return (
    <form
      class="card-form fate"
      aria-label="The manuscript"
      onSubmit={(e) => void submit(e, "manuscript", request())}
    >
      <div class="heading">
        <h2>The manuscript</h2>
        <Select label="As" of={format} names={FORMATS} />
      </div>
      <p class="help">All the prose in order and no figures, for an editor.</p>
      <Tick of={hasNotes}>With your notes</Tick>
      <Task thing="manuscript" label={`Manuscript as ${FORMATS[format.value]}`} />
    </form>
  );
}
