/** How a thread's memory is measured, on the main thread and on the workers alike. */

/** The channel on which the workers are asked for their memory, and answer. */
export const CHANNEL = 'fliperama-soak';

/** The bytes that this thread still holds after collecting garbage, in its heap and outside it. */
export function heldBytes() {
  if (!globalThis.gc) throw new Error('Run this with node --expose-gc, as npm run soak does.');
  // What the first pass only finalises, the second frees.
  globalThis.gc();
  globalThis.gc();
  const { heapUsed, external } = process.memoryUsage();
  return heapUsed + external;
}
