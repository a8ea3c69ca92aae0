/** Fetches online play as a chunk. The classic script has `load-online.classic.ts` in its place. */

let retries = 0;

/** Registers `<fliperama-dive-table>`. It may be called again after a failure. */
export async function loadOnline(): Promise<void> {
  try {
    await import('./online/index.ts');
  } catch (error) {
    // Chrome remembers a failed import for good, but names its address, and a new query is a new module.
    const address = /module: (https?:\S+)$/.exec(String(error))?.[1];
    if (!address || retries++ === 0) throw error;
    await import(/* @vite-ignore */ /* webpackIgnore: true */ `${address}?retry=${retries}`);
  }
}
