/** Keeps the bench's work in the browser's storage, and never writes over what is not let go. */
import type { Draft } from '@fliperama/pacman-dfa';
import {
  makeStoredWork,
  parseLinkCode,
  parseStoredWork,
  type EarlierWork,
  type Work,
} from '@fliperama/pacman-dfa/internal';
import { recall, store } from '../../shared/storage.ts';
import type { Listener } from '../lab.ts';
import { forgetLink, linkedCode } from './address.ts';
import type { Bench } from './bench.ts';
import { setAside } from './earlier.ts';

/** Why nothing is being saved: a link's ghost is on show, or the stored text cannot be read. */
export type Hold = 'link' | 'unreadable';

/** What a keeper tells its owner. */
export interface KeeperListener extends Listener {
  /** A hold has ended, and what was said of it no longer stands. */
  settled(): void;
}

/** Goes between the bench, one key of the storage and the page's address. */
export class Keeper {
  /** With an empty key, nothing is kept. Absent until the first {@link Keeper.use}. */
  key?: string;
  hold?: Hold;
  /** The stored drafts that others took the place of, newest first. */
  earlier: readonly EarlierWork[] = [];
  private readonly host: Element;
  private readonly bench: Bench;
  private readonly listener: KeeperListener;
  /** The bench is being given something that is not the student's doing. */
  private lending = false;
  /** The stored text that the bench's work carries on from, and that work's origin. */
  private continued?: { readonly text?: string; readonly origin: Draft };

  constructor(host: Element, bench: Bench, listener: KeeperListener) {
    this.host = host;
    this.bench = bench;
    this.listener = listener;
  }

  /** What is stored, as it stands. */
  get text(): string | undefined {
    return this.key ? recall(this.key) : undefined;
  }

  /** Turns to a key, and puts on the bench its work, or else `fallback`. */
  use(key: string, fallback: Draft): void {
    this.key = key;
    this.hold = undefined;
    const work = this.read() ?? { draft: fallback };
    this.lend(() => this.bench.reset(work));
    this.carryOn();
    this.followLink();
  }

  /** Shows a draft that the student did not ask for. It is stored only once it is edited. */
  offer(draft: Draft): void {
    this.lend(() => this.bench.open(draft));
  }

  /** Follows links to this page, and other tabs' saves, until `signal` aborts. */
  watch(signal: AbortSignal): void {
    const saved = ({ key }: StorageEvent): void => {
      if (key === this.key && !this.hold) this.catchUp();
    };
    addEventListener('hashchange', () => this.followLink(), { signal });
    addEventListener('storage', saved, { signal });
  }

  /** Opens the ghost in the page's address, if there is one. */
  private followLink(): void {
    const code = linkedCode(this.host);
    if (code === undefined || this.key === undefined) return;
    try {
      const draft = parseLinkCode(code);
      const { text } = this;
      const same = makeStoredWork({ draft, earlier: this.earlier });
      if (text !== undefined && text !== same) this.hold ??= 'link';
      this.offer(draft);
    } catch (error) {
      this.listener.failed(error);
    }
  }

  /** Shows what is stored now: after a link, or when another tab has saved. */
  private catchUp(): void {
    const work = this.read();
    if (work) {
      this.offer(work.draft);
      this.carryOn();
    }
    this.listener.changed();
  }

  /** Ends a hold, in favour of what is on the bench or of what is stored. */
  settle(winner: 'bench' | 'stored'): void {
    if (this.hold === 'unreadable') this.carryOn();
    this.hold = undefined;
    forgetLink(this.host);
    this.listener.settled();
    if (winner === 'stored') return this.catchUp();
    this.save();
    this.listener.changed();
  }

  /** Stores the bench's work, unless saving is on hold. Other work that was there is set aside. */
  save(): void {
    if (!this.key || this.hold || this.lending) return;
    const { present } = this.bench.history;
    const { text, origin } = this.continued ?? {};
    const replaced = origin === present.origin && text === this.text ? undefined : this.read();
    if (this.hold) return;
    try {
      if (replaced) this.earlier = setAside(this.earlier, replaced.draft, present.draft);
      store(this.key, makeStoredWork({ ...present, earlier: this.earlier }));
      this.carryOn();
      forgetLink(this.host);
    } catch (error) {
      this.listener.failed(error);
    }
  }

  /** From now on, the bench's edits may be written over what is stored. */
  private carryOn(): void {
    this.continued = { text: this.text, origin: this.bench.history.present.origin };
  }

  private read(): Work | undefined {
    const { text } = this;
    this.earlier = [];
    try {
      const work = text === undefined ? undefined : parseStoredWork(text);
      this.earlier = work?.earlier ?? [];
      return work;
    } catch (error) {
      this.hold = 'unreadable';
      this.listener.failed(error);
      return undefined;
    }
  }

  private lend(change: () => void): void {
    this.lending = true;
    change();
    this.lending = false;
  }
}
