/** A part is gzipped, and in the one file it is also text in base 64. */
export async function gzipped(part: Blob): Promise<Uint8Array<ArrayBuffer>> {
  if (part.type === "text/plain") return fromBase64(await part.text());
  return new Uint8Array(await part.arrayBuffer());
}

function fromBase64(text: string): Uint8Array<ArrayBuffer> {
  if (Uint8Array.fromBase64) return Uint8Array.fromBase64(text);
  const characters = atob(text);
  const bytes = new Uint8Array(characters.length);
  for (let at = 0; at < bytes.length; at++) bytes[at] = characters.charCodeAt(at);
  return bytes;
}
