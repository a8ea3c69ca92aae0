/** The browser's storage, which a page may block and a user may fill. */
import { FliperamaError, defineProblems } from '@fliperama/common';
import { storageProblems } from './words/index.ts';

const problem = defineProblems(storageProblems);

/** The text stored under `key`, if there is any and storage is allowed. */
export function recall(key: string): string | undefined {
  try {
    return localStorage.getItem(key) ?? undefined;
  } catch {
    return undefined;
  }
}

/** Stores `text` under `key`, or throws `storage-failed`, so that the user can be told. */
export function store(key: string, text: string): void {
  try {
    localStorage.setItem(key, text);
  } catch {
    throw new FliperamaError(problem('storage-failed'));
  }
}

/**
 * One key of the storage, which other tabs may write too. `read` it first, `write` as the work
 * changes, and `watch` to follow the other tabs. To write over their work on purpose, `read` again.
 */
export class StoredText {
  readonly key: string;
  /** What this tab last read or wrote. */
  private seen?: string;

  constructor(key: string) {
    this.key = key;
  }

  /** Whether the key holds something that this tab has not read. An emptied key has nothing to lose. */
  get isStale(): boolean {
    const text = recall(this.key);
    return !!text && text !== this.seen;
  }

  /** The text as it stands, which later writes may replace. */
  read(): string | undefined {
    return (this.seen = recall(this.key));
  }

  /** Stores `text`. Throws `storage-changed` if that would lose unread work, or `storage-failed`. */
  write(text: string): void {
    if (this.isStale && recall(this.key) !== text) {
      throw new FliperamaError(problem('storage-changed'));
    }
    store(this.key, text);
    this.seen = text;
  }

  /** Calls `changed` when another tab has written, until `signal` aborts. */
  watch(signal: AbortSignal, changed: () => void): void {
    const check = (): unknown => this.isStale && changed();
    addEventListener('storage', ({ key }) => key === this.key && check(), { signal });
    // A page that the Back button brings back has heard nothing meanwhile.
    addEventListener('pageshow', ({ persisted }) => persisted && check(), { signal });
  }
}
