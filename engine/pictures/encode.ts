import { encodeGif } from './gif.ts';
import type { Picture } from './picture.ts';
import { encodePng } from './png.ts';
import { rasterise } from './raster.ts';
import { encodeSvg } from './svg.ts';

export const PICTURE_FORMATS = ['svg', 'png', 'gif'] as const;

export type PictureFormat = (typeof PICTURE_FORMATS)[number];

export function encodePicture(picture: Picture, format: PictureFormat): string | Uint8Array<ArrayBuffer> {
  if (format === 'svg') return encodeSvg(picture);
  return format === 'png' ? encodePng(rasterise(picture)) : encodeGif(rasterise(picture), picture);
}
