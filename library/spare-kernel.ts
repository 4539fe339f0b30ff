// Starting a kernel takes ten times as long as a few steps of a small board, so one call leaves its kernel for the next.

import { Kernel } from '../engine/steppers/kernel.ts';
import { kernelModule } from './host.ts';

let spare: Kernel | undefined;
let onTaken: (() => void) | undefined;

export function newKernel(): Kernel {
  return new Kernel(kernelModule());
}

/** A kernel that nothing else will use until it is offered again. */
export function takeKernel(): Kernel {
  const kernel = spare ?? newKernel();
  onTaken?.();
  withdrawKernel(kernel);
  return kernel;
}

/** @param whenTaken Tells a universe that is still open on the kernel that it has lost it. */
export function offerKernel(kernel: Kernel, whenTaken?: () => void): void {
  spare = kernel;
  onTaken = whenTaken;
}

export function withdrawKernel(kernel: Kernel): void {
  if (kernel === spare) spare = onTaken = undefined;
}
