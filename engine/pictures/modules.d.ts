// The parts that Panal uses of two libraries that come without types.

declare module 'gifenc/dist/gifenc.esm.js' {
  export interface FrameOptions {
    palette?: number[][];
    /** In milliseconds. */
    delay: number;
    colorDepth: number;
    transparent: boolean;
    transparentIndex: number;
  }
  export function GIFEncoder(): {
    writeFrame(pixels: Uint8Array, width: number, height: number, options: FrameOptions): void;
    finish(): void;
    bytesView(): Uint8Array<ArrayBuffer>;
  };
}

declare module 'oled-font-5x7' {
  /** `fontData` has a byte for each column of each character in `lookup`, with the top row in bit 0. */
  const font: { width: number; height: number; lookup: string[]; fontData: number[] };
  export default font;
}
