export const counted = (count: number, noun: string, plural = `${noun}s`): string =>
  `${count.toLocaleString("en")} ${count === 1 ? noun : plural}`;

/** Points as a card shows them. */
export const signed = (points: number): string =>
  points > 0 ? `+${points}` : String(points).replace("-", "−");

const WHEN = new Intl.DateTimeFormat("en-GB", { dateStyle: "medium", timeStyle: "short" });

export const dateAndTime = (time: number): string => WHEN.format(time);
