// `make generated` writes this file from undo_author/workspace/bridge/.

export type Block = Table | Heading | Verdict | Paragraph | Items | Tiles | Verbatim | Chart;

export interface Jobs {
  add: {
    request: { case: string; path: (string | number)[] };
    answer: Changed;
  };
  add_fact: {
    request: { case: string; sentence: string };
    answer: Changed;
  };
  apply_edits: {
    request: { case: string; edits: WantedEdit[] };
    answer: Changed;
  };
  change: {
    request: { case: string; changes: Change[] };
    answer: Changed;
  };
  check: {
    request: { case: string };
    answer: FindingView[];
  };
  check_translations: {
    request: { case: string };
    answer: FindingView[];
  };
  compare: {
    request: { case: string; earlier: string };
    answer: Compared;
  };
  deck: {
    request: { case: string; product?: "sheets" | "single" | "png"; paper?: "a4" | "letter"; fold?: boolean; low_ink?: boolean; bleed?: number | null; offset?: number[] | null; back_first?: boolean; by_size?: boolean; only?: string[] | null; language?: string | null; allow_untranslated?: boolean; fonts?: string[] };
    answer: Outcome;
  };
  export: {
    request: { case: string; form: "xlsx" | "csv"; scenes?: boolean };
    answer: Outcome;
  };
  faces: {
    request: { case: string; side?: "front" | "back" | null; samples?: boolean };
    answer: SmallCard[];
  };
  find: {
    request: { case: string; search: Search };
    answer: Match[];
  };
  fix: {
    request: { case: string; rule: string; about: string; line: number };
    answer: Changed;
  };
  forms: {
    request: Record<never, never>;
    answer: Forms;
  };
  from_sheets: {
    request: { source: string; path: string; encoding?: string | null };
    answer: Outcome;
  };
  graph: {
    request: { case: string; focus?: (string | number)[] | null };
    answer: Drawing;
  };
  keep_logs: {
    request: { case: string; attached: string[]; pasted?: string };
    answer: Brought;
  };
  load_press: {
    request: Record<never, never>;
    answer: null;
  };
  manuscript: {
    request: { case: string; format?: "pdf" | "html" | "md"; paper?: "a4" | "letter"; language?: string | null; notes?: boolean; fonts?: string[] };
    answer: Outcome;
  };
  merge: {
    request: { case: string; source: string; encoding?: string | null; prefer?: "case" | "sheets" | "both" | null; chosen?: Record<string, "case" | "sheets" | "both"> | null; prose?: boolean };
    answer: Merge;
  };
  merge_changes: {
    request: { case: string; proposed: string };
    answer: Compared;
  };
  new: {
    request: { path: string; title: string; stories?: number; language?: string };
    answer: Outcome;
  };
  odds: {
    request: { case: string };
    answer: Odds;
  };
  odds_details: {
    request: { case: string };
    answer: OddsDetails;
  };
  playtest_figures: {
    request: { case: string };
    answer: (Table | Heading | Verdict | Paragraph | Items | Tiles | Verbatim | Chart)[];
  };
  playtests: {
    request: { case: string };
    answer: Playtests | null;
  };
  preview: {
    request: { case: string; path: (string | number)[]; language?: string | null };
    answer: CardPicture;
  };
  print_choices: {
    request: { case: string };
    answer: PrintChoices;
  };
  put_file: {
    request: { case: string; path: (string | number)[]; name: string; attached: string };
    answer: Changed;
  };
  read: {
    request: { case: string };
    answer: CaseView | null;
  };
  remove: {
    request: { case: string; path: (string | number)[] };
    answer: Changed;
  };
  replace: {
    request: { case: string; search: Search; replacement: string; only?: OneMatch | null };
    answer: Changed;
  };
  report: {
    request: { case: string; format?: "pdf" | "html" | "md"; paper?: "a4" | "letter"; language?: string | null; notes?: boolean; spoiler_free?: boolean; games?: boolean; fonts?: string[] };
    answer: Outcome;
  };
  reprint: {
    request: { case: string; earlier: string; language?: string | null };
    answer: ToReprint;
  };
  restructure: {
    request: { case: string; request: string[]; prose?: boolean };
    answer: Changed;
  };
  rewrite: {
    request: { case: string; text: string };
    answer: Changed;
  };
  share: {
    request: { case: string; cold_read?: boolean; language?: string | null; allow_untranslated?: boolean };
    answer: Outcome;
  };
  silence: {
    request: { case: string; rule: string; path: (string | number)[] };
    answer: Changed;
  };
  source: {
    request: { case: string };
    answer: SourceView;
  };
  take_translation: {
    request: { case: string; name: string; attached: string };
    answer: Taken;
  };
  tell: {
    request: { case: string; card: (string | number)[]; fact: string | NewFact; selected?: SelectedWords | null; instead_of?: string };
    answer: Changed;
  };
  translate: {
    request: { case: string; language: string };
    answer: Outcome;
  };
  translate_text: {
    request: { case: string; language: string; key: string; value: Prose | string | null; form?: number };
    answer: Changed;
  };
  translation: {
    request: { case: string; language: string };
    answer: SideBySide;
  };
  translations: {
    request: { case: string };
    answer: TranslationFile[];
  };
  try_edits: {
    request: { case: string; edits: WantedEdit[] };
    answer: Standing;
  };
  tune: {
    request: { case: string; keeps_stocks?: boolean };
    answer: AdviceList;
  };
}

export interface AdviceList {
  advice: Suggestion[];
  nothing: string;
}

export interface Appearance {
  story: number;
  cards: NamedCard[];
  age: string;
  absence: "unborn" | "dead" | null;
}

export interface AtStory {
  number: number;
  advice: Item[];
  counts: Tile[];
  quotes: Item[];
}

export interface Brought {
  files: CaseFile[];
  remarks: Item[];
}

export interface CardName {
  key: string;
  name: string;
  number: string;
  pile: string;
}

export interface CardPicture {
  name: string;
  front: Uint8Array<ArrayBuffer>;
  back: Uint8Array<ArrayBuffer>;
  overflows: string[];
  warnings: string[];
}

export interface CaseFile {
  path: string;
  content: Uint8Array<ArrayBuffer>;
}

export interface CaseView {
  values: Record<string, unknown>;
  stories: StoryView[];
  facts: FactView[];
  tellings: Telling[];
  people: PersonView[];
  loose: ((string | number)[])[];
  words: number;
  steps: Step[];
}

export interface Cause {
  message: string;
  path: (string | number)[] | null;
}

export interface Cell {
  text: string;
  lead: string;
  note: string;
  bar: number | null;
  shade: number;
  marked: boolean;
  tone: "" | "good" | "bad" | "doubt" | "info";
}

export interface Change {
  action: "set" | "add" | "remove";
  path: (string | number)[];
  value?: unknown;
}

export interface Changed {
  files: CaseFile[];
  summary: string;
  breaks: Remark[];
  reworded: Remark[];
  left: Remark[];
  path: (string | number)[] | null;
}

export interface ChangedCard {
  name: string;
  change: string;
  path: (string | number)[] | null;
  values: ChangedValue[];
}

export interface ChangedValue {
  label: string;
  changes_play: boolean;
  old: Passage[];
  new: Passage[];
}

export interface Chart {
  kind: "chart";
  svgs: Record<string, string>;
  stand_in: Table;
}

export interface Column {
  head: string;
  share: number;
  align: string;
}

export interface Compared {
  is_same: boolean;
  verdicts: [string, string];
  figures: (Table | Heading | Verdict | Paragraph | Items | Tiles | Verbatim | Chart)[];
  moves: string[];
  cards: ChangedCard[];
  unchecked: Remark[];
  gained: Remark[];
  lost: Remark[];
}

export interface ConflictView {
  id: string;
  about: string;
  deeds: [string, string] | null;
  differences: DisputedValue[];
  may_keep_both: boolean;
  chosen: "case" | "sheets" | "both" | null;
}

export interface DisputedValue {
  label: string;
  exported: Passage[];
  case: Passage[];
  sheets: Passage[];
}

export interface Drawing {
  svg: string;
  boxes: ((string | number)[] | null)[];
}

export interface FactView {
  at: number;
  id: string;
  sentence: string;
  uses: Use[];
}

export interface Field {
  key: string;
  label: string;
  help: string;
  type: string;
  many: "" | "list" | "named";
  lowest: number | null;
  highest: number | null;
  fields: Field[];
}

export interface FindingView {
  rule: string;
  severity: "error" | "warning" | "hint";
  message: string;
  help: string;
  path: (string | number)[];
  item: string;
  about: string;
  line: number;
  is_about_the_source: boolean;
  fix: string;
  can_be_silenced: boolean;
  language: string;
}

export interface Form {
  number: number;
  counts: string;
  source: Prose;
  translation: Prose;
}

export interface Forms {
  fields: Field[];
  sizes: Record<string, [number, number]>;
  usual_sizes: Record<string, string>;
  rules: string[];
  colours: Record<string, string>;
}

export interface Heading {
  kind: "heading";
  text: string;
  intro: string;
  level: number;
}

export interface Item {
  text: string;
  lead: string;
  details: string[];
  tone: "" | "good" | "bad" | "doubt" | "info";
  bullet: string;
}

export interface Items {
  kind: "items";
  items: Item[];
}

export interface Mark {
  finding: FindingView;
  extent: [number, number, number, number];
}

export interface Match {
  path: (string | number)[];
  start: number;
  place: string;
  before: string;
  words: string;
  after: string;
}

export interface Merge {
  conflicts: ConflictView[];
  proposed: string;
  notes: string[];
  is_settled: boolean;
  has_memory: boolean;
  files: CaseFile[];
  reworded: Remark[];
  left: Remark[];
}

export interface NamedCard {
  name: string;
  path: (string | number)[];
}

export interface NewFact {
  new_fact: string;
}

export interface Notice {
  level: "written" | "note" | "warning" | "error" | "advice";
  text: string;
  path: (string | number)[];
}

export interface Odds {
  headline: string;
  tone: "" | "good" | "bad" | "doubt" | "info";
  standing: Standing | null;
  prepared: Record<string, string>;
  findings: FindingView[];
}

export interface OddsDetails {
  advice: Suggestion[];
  nothing: string;
  blocks: (Table | Heading | Verdict | Paragraph | Items | Tiles | Verbatim | Chart)[];
}

export interface OneMatch {
  path: (string | number)[];
  start: number;
}

export interface OptionView {
  label: string;
  fate: number | null;
}

export interface Outcome {
  files: CaseFile[];
  blocks: (Table | Heading | Verdict | Paragraph | Items | Tiles | Verbatim | Chart)[];
  notices: Notice[];
}

export interface Paragraph {
  kind: "paragraph";
  text: string;
  lead: string;
  small: boolean;
  tone: "" | "good" | "bad" | "doubt" | "info";
}

export interface Passage {
  text: string;
  differs: boolean;
  bold: boolean;
  italic: boolean;
}

export interface PersonView {
  at: number;
  name: string;
  scenes: Appearance[];
  other_cards: NamedCard[];
}

export interface Playtests {
  counted: string;
  verdict: Verdict;
  files: Record<string, Item[]>;
  stories: AtStory[];
  skill: SkillOffer | null;
}

export interface PrintChoices {
  cards: CardName[];
  was_played: boolean;
  shop_bleed: number;
  most_bleed: number;
  most_offset: number;
}

export interface Prose {
  paragraphs: Styled[][];
  prompt?: string;
}

export interface Refusal {
  message: string;
  field: (string | number)[] | null;
  causes: Cause[];
}

export interface Remark {
  text: string;
  path: (string | number)[] | null;
}

export interface Search {
  text: string;
  match_case: boolean;
  whole_words: boolean;
}

export interface Section {
  title: string;
  texts: TextPair[];
}

export interface SelectedWords {
  before: string;
  words: string;
  after: string;
}

export interface SideBySide {
  language: string;
  tag: string;
  sections: Section[];
  findings: Item[];
}

export interface Sides {
  old: Passage[];
  new: Passage[];
}

export interface SkillOffer {
  suggested: Record<string, number>;
  text: string;
  caution: string;
  is_taken: boolean;
}

export interface SmallCard {
  name: string;
  style: string;
  path: (string | number)[];
  copies: number;
  size: [number, number];
  images: Uint8Array<ArrayBuffer>[];
  overflows: string[];
}

export interface SourceView {
  text: string | null;
  marks: Mark[];
}

export interface Standing {
  verdict: string;
  basis: string;
  tiles: Tile[];
}

export interface Step {
  title: string;
  advice: string;
  path: (string | number)[] | null;
}

export interface StoryView {
  at: number;
  number: number;
  role: "decision" | "death" | "aside";
  clue: number | null;
  options: OptionView[];
  unwritten: number;
  words: number;
}

export interface Styled {
  text: string;
  bold?: boolean;
  italic?: boolean;
}

export interface Suggestion {
  action: string;
  outcome: string;
  worsens: boolean;
  path: (string | number)[] | null;
  edits: WantedEdit[];
}

export interface Table {
  kind: "table";
  columns: Column[];
  rows: Cell[][];
  stacks: boolean;
  unfolds: boolean;
  dense: boolean;
}

export interface Taken {
  files: CaseFile[];
  language: string;
  summary: string;
  replaces: string;
}

export interface Telling {
  card: (string | number)[];
  fact: string;
  quote: string;
  is_lost: boolean;
  path: (string | number)[] | null;
  words: string;
  start: number;
}

export interface TextPair {
  key: string;
  label: string;
  path: (string | number)[];
  shape: "line" | "prose" | "plain";
  progress: "done" | "missing" | "stale" | "flawed" | "copied" | "optional" | "unwritten";
  forms: Form[];
  changed: Sides | null;
  room: number;
  notes: Prose[];
  comments: string[];
  findings: Item[];
}

export interface Tile {
  label: string;
  value: string;
  note: string;
}

export interface Tiles {
  kind: "tiles";
  tiles: Tile[];
}

export interface ToReprint {
  changed: CardName[];
  gone: CardName[];
}

export interface TranslationFile {
  language: string;
  path: string;
  done: number;
  total: number;
}

export interface Use {
  item: string;
  key: string;
  relation: string;
  path: (string | number)[];
}

export interface Verbatim {
  kind: "verbatim";
  text: string;
  faint: boolean;
}

export interface Verdict {
  kind: "verdict";
  text: string;
  tone: "" | "good" | "bad" | "doubt" | "info";
}

export interface WantedEdit {
  key: "time_cards" | "magnifiers" | "points" | "min" | "max" | "reveals";
  fate?: string | null;
  ending?: number | null;
  old?: number | null;
  new?: number | null;
  card?: string;
  fact?: string;
}
