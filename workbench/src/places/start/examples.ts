import { Refusal } from "../../core";
import { readPart } from "../../core/parts";
import { openUnsaved, stemOf } from "../../work";
import { unzipped } from "../../work/reading";

interface Example {
  casePath: string;
  title: string;
  about: string;
  /** The folder of its pictures. */
  pictures?: string;
}

export const EXAMPLES: Example[] = [
  {
    casePath: "first-case.yaml",
    title: "The Fog Bell",
    about: "A small case to learn from, with pictures.",
    pictures: "fog-bell/",
  },
  { casePath: "the-second-cup.yaml", title: "The Second Cup", about: "A case of full size." },
  {
    casePath: "osterwasser.yaml",
    title: "Osterwasser",
    about: "In German, with every kind of special rule.",
  },
];

export async function openExample({ casePath, pictures }: Example): Promise<void> {
  const zip = await readPart("examples").catch((error: Error) => {
    throw new Refusal(error.message);
  });
  const all = unzipped("The examples", zip);
  const starts = [`${stemOf(casePath)}.`, ...(pictures ? [pictures] : [])];
  const own = [...all].filter(([path]) => starts.some((start) => path.startsWith(start)));
  await openUnsaved({ casePath, files: new Map(own) }, true);
}
