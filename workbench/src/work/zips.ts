// Unpacking a zip. fflate checks no sums, and takes a name that is not marked as UTF-8 for Latin-1.

import { ZipPassThrough, unzipSync } from "fflate";
import type { Bytes, Files } from "../core";

const END_OF_DIRECTORY = 0x06054b50;
const IS_UTF_8 = 1 << 11;
// What Windows in Western Europe and America writes for the bytes from 128 on.
const WINDOWS_LETTERS =
  "ÇüéâäàåçêëèïîìÄÅÉæÆôöòûùÿÖÜø£Ø×ƒáíóúñÑªº¿®¬½¼¡«»░▒▓│┤ÁÂÀ©╣║╗╝¢¥┐└┴┬├─┼ãÃ╚╔╩╦╠═╬¤" +
  "ðÐÊËÈıÍÎÏ┘┌█▄¦Ì▀ÓßÔÒõÕµþÞÚÛÙýÝ¯´";

/** What the zip's directory says of each entry, in order. */
function* directory(zip: Bytes): Generator<{ sum: number; isUtf8: boolean }, void> {
  const view = new DataView(zip.buffer, zip.byteOffset, zip.length);
  const short = (at: number) => view.getUint16(at, true);
  let end = zip.length - 22;
  while (view.getUint32(end, true) !== END_OF_DIRECTORY) end--;
  let at = view.getUint32(end + 16, true);
  if (at === 0xffffffff) at = view.getUint32(view.getUint32(end - 12, true) + 48, true); // Zip64.
  for (; ; at += 46 + short(at + 28) + short(at + 30) + short(at + 32)) {
    yield { sum: view.getInt32(at + 16, true), isUtf8: (short(at + 8) & IS_UTF_8) !== 0 };
  }
}

/** A Mac writes UTF-8 without saying so. */
function unmarkedName(latin: string): string {
  const bytes = Uint8Array.from(latin, (sign) => sign.charCodeAt(0));
  try {
    return new TextDecoder("utf-8", { fatal: true }).decode(bytes);
  } catch {
    return [...bytes].map((byte, at) => WINDOWS_LETTERS[byte - 128] ?? latin[at]).join("");
  }
}

function sumOf(bytes: Uint8Array): number {
  const entry = Object.assign(new ZipPassThrough(""), { ondata() {} });
  entry.push(bytes, true);
  return entry.crc | 0;
}

/** Asks about each file before it is unpacked. Throws if the zip is damaged. */
export function filesInZip(zip: Bytes, isWanted: (path: string, size: number) => boolean): Files {
  const listed = directory(zip);
  const wanted = new Map<string, { path: string; sum: number }>();
  const contents = unzipSync(zip, {
    filter({ name, originalSize }) {
      const { sum, isUtf8 } = listed.next().value!;
      const steps = (isUtf8 ? name : unmarkedName(name)).split(/[\\/]/);
      const path = steps.filter((step) => step && step !== ".").join("/");
      if (!steps.at(-1) || !isWanted(path, originalSize)) return false;
      wanted.set(name, { path, sum });
      return true;
    },
  });
  const files = new Map<string, Bytes>();
  for (const [name, { path, sum }] of wanted) {
    const bytes = contents[name] as Bytes;
    if (sumOf(bytes) !== sum) throw new Error(`${path} is damaged.`);
    // A view would take the whole zip along wherever it is sent.
    files.set(path, bytes.length < bytes.buffer.byteLength ? bytes.slice() : bytes);
  }
  return files;
}
