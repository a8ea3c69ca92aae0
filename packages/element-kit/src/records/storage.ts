/** Keeps records in the browser, each under `<storage key>:records:<id>`. */
import { Records } from '@fliperama/common/records';
import { recall, store } from '../storage.ts';

const prefixOf = (storageKey: string): string => `${storageKey}:records:`;

function storedKeys(): string[] {
  try {
    return Object.keys(localStorage);
  } catch {
    return [];
  }
}

/** A game's records under a storage key. With no key, they last only as long as what is returned. */
export function browserRecords(game: string, storageKey?: string | null): Records {
  if (!storageKey) {
    const texts = new Map<string, string>();
    return new Records(game, {
      ids: () => [...texts.keys()],
      read: (id) => texts.get(id),
      write: (id, text) => texts.set(id, text),
      remove: (id) => texts.delete(id),
      placeOf: (id) => id,
    });
  }
  const prefix = prefixOf(storageKey);
  return new Records(game, {
    ids: () =>
      storedKeys().flatMap((key) => (key.startsWith(prefix) ? [key.slice(prefix.length)] : [])),
    read: (id) => recall(prefix + id),
    write: (id, text) => store(prefix + id, text),
    remove: (id) => localStorage.removeItem(prefix + id),
    placeOf: (id) => prefix + id,
  });
}

/** Calls `changed` when another tab has stored a record, until `signal` aborts. */
export function watchRecords(storageKey: string, signal: AbortSignal, changed: () => void): void {
  // A cleared storage names no key.
  const isOurs = (key: string | null): boolean => key?.startsWith(prefixOf(storageKey)) ?? true;
  addEventListener('storage', ({ key }) => isOurs(key) && changed(), { signal });
  // A page that the Back button brings back has heard nothing meanwhile.
  addEventListener('pageshow', ({ persisted }) => persisted && changed(), { signal });
}
