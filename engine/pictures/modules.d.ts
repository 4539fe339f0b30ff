// The parts that Panal uses of two libraries that come without types.

// Its CommonJS build by path, since Node and bundlers would otherwise pick builds that export differently.
declare module 'gifenc/dist/gifenc.js' {
  interface FrameOptions {
    palette?: number[][];
    /** In milliseconds. */
    delay: number;
    colorDepth: number;
    transparent: boolean;
    transparentIndex: number;
  }
  interface Encoder {
    writeFrame(pixels: Uint8Array, width: number, height: number, options: FrameOptions): void;
    finish(): void;
    bytesView(): Uint8Array<ArrayBuffer>;
  }
  const gifenc: { GIFEncoder(): Encoder };
  export default gifenc;
}

declare module 'oled-font-5x7' {
  /** `fontData` has a byte for each column of each character in `lookup`, with the top row in bit 0. */
  const font: { width: number; height: number; lookup: string[]; fontData: number[] };
  export default font;
}
