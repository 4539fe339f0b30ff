// Decoding pictures, each to `{ width, height, at(x, y) }` with colours as `rrggbbaa`.

import { convertIndexedToRgb, decode } from 'fast-png';
import { GifReader } from 'omggif';

function imageOf(width, height, channels, data) {
  const at = (x, y) => {
    const first = channels * (Math.floor(y) * width + Math.floor(x));
    const hex = Buffer.from(data.subarray(first, first + channels))
      .toString('hex')
      .padEnd(8, 'f');
    return hex.endsWith('00') ? CLEAR : hex;
  };
  return { width, height, data, at };
}

export const CLEAR = '00000000';

export function decodePng(bytes) {
  const png = decode(bytes, { checkCrc: true });
  const data = png.palette ? convertIndexedToRgb(png) : png.data;
  return imageOf(png.width, png.height, data.length / png.width / png.height, data);
}

/** Each frame also has its `delay`, in hundredths of a second. */
export function decodeGif(bytes) {
  const gif = new GifReader(bytes);
  return Array.from({ length: gif.numFrames() }, (_, frame) => {
    const data = new Uint8Array(4 * gif.width * gif.height);
    gif.decodeAndBlitFrameRGBA(frame, data);
    return { ...imageOf(gif.width, gif.height, 4, data), delay: gif.frameInfo(frame).delay };
  });
}

/** The squares of a picture whose middles have a colour, or one that a function accepts, in reading order. */
export function cellsIn(image, cell, colour) {
  const isInk = typeof colour === 'function' ? colour : (other) => other === colour;
  const cells = [];
  for (let y = 0; y < image.height / cell; y++) {
    for (let x = 0; x < image.width / cell; x++) {
      if (isInk(image.at((x + 0.5) * cell, (y + 0.5) * cell))) cells.push([x, y]);
    }
  }
  return cells;
}

/** The centre and the area of each patch of a colour. */
export function blobsIn(image, colour) {
  const left = new Set(cellsIn(image, 1, colour).map(String));
  const blobs = [];
  for (const first of left) {
    const blob = [first.split(',').map(Number)];
    left.delete(first);
    for (const [x, y] of blob) {
      // biome-ignore format: pairs
      blob.push(...[[x + 1, y], [x - 1, y], [x, y + 1], [x, y - 1]].filter((pixel) => left.delete(String(pixel))));
    }
    const mean = (axis) => blob.reduce((sum, pixel) => sum + pixel[axis], 0) / blob.length;
    blobs.push({ x: mean(0), y: mean(1), area: blob.length });
  }
  return blobs;
}
