/** A part is gzipped, and in the one file it is also text in base 64. */
export async function unpacked(part: Blob): Promise<ReadableStream<Uint8Array>> {
  const gzipped = part.type === "text/plain" ? new Blob([fromBase64(await part.text())]) : part;
  return gzipped.stream().pipeThrough(new DecompressionStream("gzip"));
}

function fromBase64(text: string): Uint8Array<ArrayBuffer> {
  if (Uint8Array.fromBase64) return Uint8Array.fromBase64(text);
  const characters = atob(text);
  const bytes = new Uint8Array(characters.length);
  for (let at = 0; at < bytes.length; at++) bytes[at] = characters.charCodeAt(at);
  return bytes;
}
