// The data that content.py hands to the page, and the log that goes back.

type Run = [text: string, bold: boolean, italic: boolean];
type Prose = Run[][];
type FateId = [story: number, label: string];

/** `image` is a key of the deck's `pictures`, or has none. */
interface Face {
  text: Prose;
  image: string;
}

interface Bonus {
  points: number;
  ifUp: FateId[];
  unlessUp: FateId[];
}
interface Fate extends Face {
  points: number;
  timeCards: number;
  magnifiers: number;
  bonuses: Bonus[];
  rules: Prose;
  uncounted: boolean;
  mark: string;
}
interface BareOption {
  label: string;
  text: Prose;
  mark: string;
}
interface StoryOption extends BareOption {
  fate: Fate;
}
interface Clue extends Face {
  title: Run[];
  mark: string;
}
interface Story extends Face {
  number: number;
  death: boolean;
  /** Its title, time and place: what is seen while it is face down. */
  back: Run[][];
  mark: string;
  options: StoryOption[];
  clue: Clue | null;
}
interface Ending extends Face {
  min: number | null;
  max: number | null;
  saved: boolean;
  bounds: string;
}
interface TextCard extends Face {
  title: Run[];
}

interface Content {
  version: number;
  kind: "game" | "cold-read";
  title: string;
  authors: string;
  language: string;
  wordsLanguage: string;
  words: Record<string, string | string[]>;
  /** For each phrase with plurals, the form that each count below 200 takes, as a digit. */
  forms: Record<string, string>;
  played: { title: string; cards: string; stories: number; revision?: string };
  limits: { players: number; reason: number; answer: number };
}
interface Deck extends Content {
  timeCards: number;
  magnifiers: number;
  stories: Story[];
  endings: Ending[];
  solutions: TextCard[];
  instructions: TextCard[];
  ownInstructions: boolean;
  pictures: Record<string, string>;
  /** Each picture's height over its width. */
  shapes: Record<string, number>;
  /** By a pile's class in cards.css. `back` is a key of `pictures`, or has none. */
  look: Record<string, { colours: Record<string, string>; back: string }>;
}
interface Decision {
  number: number;
  options: BareOption[];
}
interface Quiz extends Content {
  decisions: Decision[];
}

/** The cards that are face up, and the stocks. */
interface State {
  stories: number[];
  clues: number[];
  fates: FateId[];
  timeCards: number;
  magnifiers: number;
  visiting: number | null;
  usedMagnifier: boolean;
}

interface Remark {
  sure?: number;
  why?: string;
}
interface Closing {
  theory?: string;
  rating?: number;
  comment?: string;
}
interface Seen {
  story?: string;
  clue?: string;
  options?: Record<string, string>;
  fate?: string;
  points?: number;
}
interface Log {
  version: number;
  kind: string;
  id: string;
  case: Content["played"];
  language: string;
  players: string[];
  moves: string[];
  score?: number;
  seen: Record<number, Seen>;
  unseen: Record<number, Seen>;
  remarks: Record<number, Remark>;
  closing: Closing;
  changes: number;
}

/** What players are looking at. `card` is a story's number, or a place in a pile. */
interface Place {
  screen: string;
  card: number;
}

/** All that is kept between two openings of the page. */
interface Session {
  id: string;
  place: Place;
  players: string[];
  moves: string[];
  remarks: Record<number, Remark>;
  closing: Closing;
  /** A game's ending has been read, so it is too late for a theory. */
  told: boolean;
  /** A cold read's labels, by story. Null is skipped. */
  picks: Record<number, string | null>;
  /** What was said for each option of the waiting decision, by label. */
  drafts: Record<string, Remark>;
  /** The marks of the cards that were seen before the case was last changed. */
  earlier: Record<number, Seen>;
  /** How often the log has changed. */
  changes: number;
}

/** A game on the shelf. Its log can be sent even where its cards are gone. */
interface Kept {
  session: Session;
  log: Log;
  time: number;
  /** The log's `changes` when it was last copied or saved. */
  sent?: number;
}

/** What a game's page and a cold read's do differently. */
interface Screens {
  cover: () => Drawing;
  /** It is told whether players have just made a move. */
  draw: (isFresh: boolean) => Drawing;
  /** It throws for a session that does not fit the cards. */
  logOf: (session: Session) => Log;
}

/** The element that is marked `data-focus`, or else the heading, gets the focus. */
type Drawing = (Node | string | false)[];
