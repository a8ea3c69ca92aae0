/** Fetches the inner elements as chunks. The classic script has `load-elements.classic.ts` in its place. */

let retries = 0;

/** Registers `<fliperama-dive-table>`. It may be called again after a failure. */
export const loadOnline = (): Promise<unknown> => import('./online/index.ts').catch(retry);

/** Registers `<fliperama-dive-records>`, likewise. */
export const loadRecords = (): Promise<unknown> => import('./records/index.ts').catch(retry);

/** Chrome remembers a failed import for good, but names its address, and a new query is a new module. */
async function retry(error: unknown): Promise<void> {
  const address = /module: (https?:\S+)$/.exec(String(error))?.[1];
  if (!address || retries++ === 0) throw error;
  await import(/* @vite-ignore */ /* webpackIgnore: true */ `${address}?retry=${retries}`);
}
