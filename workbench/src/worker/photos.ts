// The stand-in for Pillow. The browser turns a photo upright and into sRGB, and drops its metadata.

import type { Bytes } from "../core/messages";

// These four are as in host/pillow_photos.py.
const FINE_ENOUGH = 2;
const FLAT_COLOURS = 4096;
const JPEG_QUALITY = 0.9;
const LIGHT = 200;

export interface Photo {
  bytes: Bytes;
  format: "jpeg" | "png";
  /** Of the original, upright. */
  width: number;
  height: number;
  /** It has a clear ground, and what is drawn on that is mostly very light. */
  isLight: boolean;
}

/** Writes a PNG or JPEG anew, scaled down to cover so many pixels. Rejects if it is damaged. */
export async function fitPhoto(original: Bytes, across: number, down: number): Promise<Photo> {
  const image = await createImageBitmap(new Blob([original]));
  const { width, height } = image;
  const needed = Math.max(across / width, down / height);
  const scale = needed * FINE_ENOUGH < 1 ? needed : 1;
  const context = scaled(image, Math.ceil(width * scale), Math.ceil(height * scale));
  const format = original[0] === 0xff || isOpaquePhoto(context) ? "jpeg" : "png";
  const file = await context.canvas.convertToBlob({
    type: `image/${format}`,
    quality: JPEG_QUALITY,
  });
  const isLight = format === "png" && isLightOnClear(context);
  context.canvas.width = 0; // This frees the pixels at once.
  return { bytes: new Uint8Array(await file.arrayBuffer()), format, width, height, isLight };
}

/** Halves the image until it is near its size, since one large step would skip most pixels. */
function scaled(
  image: ImageBitmap | OffscreenCanvas,
  width: number,
  height: number,
): OffscreenCanvasRenderingContext2D {
  const canvas = new OffscreenCanvas(
    Math.max(width, Math.ceil(image.width / 2)),
    Math.max(height, Math.ceil(image.height / 2)),
  );
  const context = canvas.getContext("2d", { willReadFrequently: true });
  if (!context) throw new Error("There is no memory left for this photo.");
  context.drawImage(image, 0, 0, canvas.width, canvas.height);
  if (image instanceof ImageBitmap) image.close();
  else image.width = 0;
  return canvas.width > width || canvas.height > height ? scaled(canvas, width, height) : context;
}

function isLightOnClear(context: OffscreenCanvasRenderingContext2D): boolean {
  const { data } = context.getImageData(0, 0, context.canvas.width, context.canvas.height);
  let [drawn, light] = [0, 0];
  for (const pixel of new Uint32Array(data.buffer)) {
    if (pixel >>> 24 <= 32) continue;
    drawn += 1;
    light +=
      0.299 * (pixel & 0xff) + 0.587 * ((pixel >> 8) & 0xff) + 0.114 * ((pixel >> 16) & 0xff);
  }
  return drawn < data.length / 4 && light > LIGHT * drawn;
}

function isOpaquePhoto(context: OffscreenCanvasRenderingContext2D): boolean {
  const { data } = context.getImageData(0, 0, context.canvas.width, context.canvas.height);
  const colours = new Set<number>();
  for (const pixel of new Uint32Array(data.buffer)) {
    if (pixel >>> 24 !== 0xff) return false;
    if (colours.size <= FLAT_COLOURS) colours.add(pixel);
  }
  return colours.size > FLAT_COLOURS;
}
