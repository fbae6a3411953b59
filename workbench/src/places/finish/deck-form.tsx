// Every choice for printing the deck.

import { signal } from "@preact/signals";
import { allFindings, isUnwritten } from "../../case/findings";
import type { PrintChoices } from "../../core/bridge";
import { Link } from "../../shell/link";
import { counted } from "../../shell/words";
import * as work from "../../work";
import { Millimetres, Radios, Tick, choice } from "./controls";
import { language, submit } from "./for-all";
import { Task } from "./task";
import { showTranslation } from "./translations/state";
import { WhichCards, useWantedCards, which } from "./which-cards";
import { PRINTED } from "./version-choice";

const PRINTERS = {
  duplex: "At home, on both sides of the sheet",
  fold: "At home, on one side, to fold and glue",
  single: "At a print shop, from a PDF",
  png: "At a print shop, from an image of each side",
};
const ABOUT_FILES = ["missing-image", "missing-font"];

// These are about the printer, so they last from one case to the next.
const printer = signal<keyof typeof PRINTERS>("duplex");
const [lowInk, backFirst, bySize] = [signal(false), signal(false), signal(false)];
const [homeBleed, shopBleed, right, down] = [signal(""), signal(""), signal(""), signal("")];
const allowUntranslated = choice(false);

const isAtHome = () => printer.value === "duplex" || printer.value === "fold";

function request(only: string[] | null): work.Request<"deck"> {
  const how = printer.value;
  const bleed = (isAtHome() ? homeBleed : shopBleed).value;
  return {
    product: how === "single" || how === "png" ? how : "sheets",
    fold: how === "fold",
    low_ink: lowInk.value,
    bleed: bleed === "" ? null : Number(bleed),
    offset: [Number(right.value), Number(down.value)],
    back_first: how === "single" && backFirst.value,
    by_size: how === "single" && bySize.value,
    allow_untranslated: allowUntranslated.value,
    only,
  };
}

export function DeckForm() {
  const choices = work.useAnswer("print_choices", {}).answer.value;
  const wanted = useWantedCards(choices?.cards ?? []);
  const onSubmit = async (event: Event) => {
    // After a print of some chosen cards, the deck on the table is of no one version.
    const isWhole = which.value !== "chosen";
    const printed = await submit(event, "deck", request(wanted.only));
    if (printed && isWhole) await work.keepNamed(PRINTED, printed);
  };
  return (
    <form class="card-form" aria-label="The deck" onSubmit={onSubmit}>
      <h2>The deck</h2>
      <div class="pair">
        <div>
          <Radios label="It will be printed" of={printer} names={PRINTERS} />
          <Details {...choices} />
        </div>
        <WhichCards cards={choices?.cards ?? []} wanted={wanted} />
      </div>
      <Unready />
      <Task
        thing="deck"
        label={printer.value === "png" ? "Deck as images" : "Deck as PDF"}
        isPrimary
        isDisabled={wanted.only?.length === 0}
      >
        {language.value && (
          <a href="#finish/translations" onClick={() => showTranslation(language.value!)}>
            Go to the translation
          </a>
        )}
      </Task>
    </form>
  );
}

function Details({ shop_bleed, most_bleed, most_offset }: Partial<PrintChoices>) {
  const shift = { usual: 0, min: most_offset && -most_offset, max: most_offset };
  const isDuplex = printer.value === "duplex";
  const bleed = isAtHome() ? homeBleed : shopBleed;
  const isSet = bleed.peek() !== "" || (isDuplex && right.peek() + down.peek() !== "");
  return (
    <>
      <Tick of={lowInk}>Save ink: lines for colours, and white backs</Tick>
      {printer.value === "single" && (
        <>
          <Tick of={backFirst}>Each back before its front</Tick>
          <Tick of={bySize}>A file for each size of card</Tick>
        </>
      )}
      {language.value && (
        <Tick of={allowUntranslated}>Where the translation has gaps, print the source</Tick>
      )}
      <details key={printer.value} class="more" open={isSet || undefined}>
        <summary>{isDuplex ? "Bleed, and backs that miss their fronts" : "Bleed"}</summary>
        <Millimetres
          label="Colour runs past each cut by"
          of={bleed}
          usual={isAtHome() ? 0 : shop_bleed}
          min={0}
          max={most_bleed}
        />
        {isDuplex && (
          <>
            <Millimetres label="Move the backs right (X) by" of={right} {...shift} />
            <Millimetres label="Move the backs down (Y) by" of={down} {...shift} />
            <p class="help">
              Print pages 1 and 2, and hold the sheet to the light: its scales show X and Y.
            </p>
          </>
        )}
      </details>
    </>
  );
}

/** What would spoil the print, as far as the findings know it beforehand. */
function Unready() {
  const all = allFindings.value.filter((each) => !each.language);
  const ofFiles = all.filter(({ rule }) => ABOUT_FILES.includes(rule));
  const errors = all.filter((each) => each.severity === "error" && !ofFiles.includes(each));
  const kinds = [
    [errors, "error", "errors"],
    [all.filter(isUnwritten), "text still to write", "texts still to write"],
    [all.filter(({ rule }) => rule === "long-text"), "long text", "long texts"],
    [ofFiles, "picture or font to mend", "pictures or fonts to mend"],
  ] as const;
  const present = kinds.filter(([found]) => found.length > 0);
  if (present.length === 0) return null;
  return (
    <p class="finding warning">
      Before you print:{" "}
      {present.map(([found, noun, plural], at) => (
        <span key={noun}>
          {at > 0 && ", "}
          <Link path={found[0]!.path}>{counted(found.length, noun, plural)}</Link>
        </span>
      ))}
      .
    </p>
  );
}
