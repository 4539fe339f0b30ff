// In Node, the build puts this in the place of fast-png, fflate and pako, which build look-up tables as they load.

import type * as FastPng from 'fast-png';
import type * as Fflate from 'fflate';
import type * as Pako from 'pako';
import load from './late.cjs';

export const encode: typeof FastPng.encode = (...inputs) => load.fastPng().encode(...inputs);

/** With `new`, the object that a function returns is the one that is made. */
export function Inflate(...inputs: ConstructorParameters<typeof Pako.Inflate>): Pako.Inflate {
  return new (load.pako().Inflate)(...inputs);
}

export const unzipSync: typeof Fflate.unzipSync = (...inputs) => load.fflate().unzipSync(...inputs);

export function Unzip(...inputs: ConstructorParameters<typeof Fflate.Unzip>): Fflate.Unzip {
  return new (load.fflate().Unzip)(...inputs);
}

export function UnzipInflate(): Fflate.UnzipInflate {
  return new (load.fflate().UnzipInflate)();
}
/** The number by which a zip names deflate. */
UnzipInflate.compression = 8;
