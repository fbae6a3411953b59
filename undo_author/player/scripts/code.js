// A log as a code to paste into a chat: the same bytes as game/logs/code.py writes and reads.

import { partsOf } from "./rules.js";

const DIGITS = "0123456789abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ";
const KINDS = ["game", "cold-read"];
const STEPS = ["visit", "clue", "choose", "end"];
const FLAGS = { story: 1, clue: 2, fate: 4, abc: 8, otherLabels: 16, points: 32, remark: 64 };

/** @param {Log} log */
export function toCode(log) {
  const body = packed(log);
  const checksum = crc32(body).toString(16).padStart(8, "0");
  const data = [...hexBytes(checksum), ...numberBytes(body.length), ...body];
  let text = "";
  for (let start = 0; start < data.length; start += 8) {
    let block = 0n;
    for (let place = 0; place < 8; place++) block = block * 256n + BigInt(data[start + place] ?? 0);
    for (let place = 10n; place >= 0n; place--)
      text += DIGITS[Number((block / 62n ** place) % 62n)];
  }
  return `UNDOGAME-${text}-ENDUNDO`;
}

/** @param {Log} log */
function packed(log) {
  /** @type {string[]} */
  let labels = [];
  const moves = log.moves.map(partsOf).flatMap(({ step, card }) => {
    if (step === "visit") labels = labelsIn(log.seen[Number(card)] ?? {});
    const named = step === "choose" ? labels.indexOf(card) : Number(card);
    return numberBytes(named * STEPS.length + STEPS.indexOf(step));
  });
  return [
    [log.version, KINDS.indexOf(log.kind)],
    hexBytes(log.id + log.case.cards),
    numberBytes(log.case.stories),
    textBytes(log.language),
    textsBytes(log.players),
    numberBytes(log.score === undefined ? 0 : unsigned(log.score) + 1),
    packedStories(log.seen, log.remarks),
    numberBytes(log.moves.length),
    moves,
    textBytes(log.closing.theory),
    numberBytes(log.closing.rating ?? 0),
    textBytes(log.closing.comment),
    numberBytes(log.changes),
    textBytes(log.case.revision),
    packedStories(log.unseen, {}),
  ].flat();
}

/** @param {Record<number, Seen>} cards @param {Record<number, Remark>} remarks */
function packedStories(cards, remarks) {
  const stories = Object.entries(cards).map(([key, seen]) => ({ number: Number(key), seen }));
  const packs = stories.flatMap(({ number, seen }) => packedStory(number, seen, remarks[number]));
  return [...numberBytes(stories.length), ...packs];
}

/** @param {number} number @param {Seen} seen @param {Remark | undefined} remark */
function packedStory(number, seen, remark) {
  const labels = labelsIn(seen);
  const areUsual = labels.join("\n") === "A\nB\nC";
  const flags =
    (seen.story ? FLAGS.story : 0) +
    (seen.clue ? FLAGS.clue : 0) +
    (seen.fate ? FLAGS.fate : 0) +
    (areUsual ? FLAGS.abc : labels.length ? FLAGS.otherLabels : 0) +
    (seen.points === undefined ? 0 : FLAGS.points) +
    (remark ? FLAGS.remark : 0);
  return [
    numberBytes(number),
    numberBytes(flags),
    hexBytes([seen.story, seen.clue, seen.fate].join("")),
    flags & FLAGS.otherLabels ? textsBytes(labels) : [],
    hexBytes(labels.map((label) => seen.options?.[label]).join("")),
    seen.points === undefined ? [] : numberBytes(unsigned(seen.points)),
    remark ? [...numberBytes(remark.sure ?? 0), ...textBytes(remark.why)] : [],
  ].flat();
}

/** @param {Seen} seen */
function labelsIn(seen) {
  return Object.keys(seen.options ?? {}).sort();
}

/** @param {number} value @returns {number[]} */
function numberBytes(value) {
  return value < 128 ? [value] : [(value % 128) + 128, ...numberBytes(Math.floor(value / 128))];
}

function textBytes(text = "") {
  const bytes = new TextEncoder().encode(text);
  return [...numberBytes(bytes.length), ...bytes];
}

/** @param {string[]} texts */
function textsBytes(texts) {
  return [...numberBytes(texts.length), ...texts.flatMap((text) => textBytes(text))];
}

/** @param {string} hex */
function hexBytes(hex) {
  return (hex.match(/../g) ?? []).map((pair) => parseInt(pair, 16));
}

/** @param {number} value */
function unsigned(value) {
  return value >= 0 ? 2 * value : -2 * value - 1;
}

/** @param {number[]} bytes */
function crc32(bytes) {
  let sum = ~0;
  for (const byte of bytes) {
    sum ^= byte;
    for (let bit = 0; bit < 8; bit++) sum = (sum >>> 1) ^ (sum & 1 ? 0xedb88320 : 0);
  }
  return ~sum >>> 0;
}
