/** Keeps the bench's work in the browser's storage, and never writes over what is not let go. */
import { makeStoredWork, type EarlierWork, type Work } from '@fliperama/automata/editing';
import { parseLinkCode, parseStoredWork } from '@fliperama/pacman-dfa/internal/editing';
import { problemsOf } from '@fliperama/common';
import { StoredText, recall, warnBeforeLeaving } from '@fliperama/element-kit';
import type { Draft } from '@fliperama/pacman-dfa';
import type { Listener } from '../lab.ts';
import { forgetLink, linkedCode, updateLink } from './address.ts';
import type { Bench } from './bench.ts';
import { isSameDraft, setAside } from './earlier.ts';

/** Why nothing is being saved: a link's ghost is on show, or the stored text cannot be read. */
export type Hold = 'link' | 'unreadable';

/** What a keeper tells its owner. */
export interface KeeperListener extends Listener {
  /** A hold has ended, and what was said of it no longer stands. */
  settled(): void;
}

/** Where the work goes when its own key holds another program's. */
const beside = (key: string): string => `${key}:ghost-lab`;

/** Goes between the bench, one key of the storage and the page's address. */
export class Keeper {
  /** With an empty key, nothing is kept. Absent until the first {@link Keeper.use}. */
  key?: string;
  hold?: Hold;
  /** The stored drafts that others took the place of, newest first. */
  earlier: readonly EarlierWork[] = [];
  /** What was on the bench before another tab's work, until the student has taken note. */
  displaced?: Work;
  /** The bench has edits that are neither stored nor downloaded. */
  unsaved = false;
  private readonly host: Element;
  private readonly bench: Bench;
  private readonly listener: KeeperListener;
  /** The bench is being given something that is not the student's doing. */
  private lending = false;
  private stored?: StoredText;
  /** The origin of the work that is stored. Its edits may be written over it. */
  private continued?: Draft;
  private watching?: AbortSignal;

  constructor(host: Element, bench: Bench, listener: KeeperListener) {
    this.host = host;
    this.bench = bench;
    this.listener = listener;
  }

  /** What is stored, as it stands. */
  get text(): string | undefined {
    return (this.stored && recall(this.stored.key)) || undefined;
  }

  /** Turns to a key, and puts on the bench its work, or else `fallback`. */
  use(key: string, fallback: Draft): void {
    this.key = key;
    this.hold = this.displaced = undefined;
    this.unsaved = false;
    this.turnTo(key && recall(beside(key)) ? beside(key) : key);
    const work = this.read() ?? { draft: fallback };
    this.lend(() => this.bench.reset(work));
    this.carryOn();
    this.followLink();
  }

  /** Shows a draft that the student did not ask for. It is stored only once it is edited. */
  offer(draft: Draft): void {
    this.lend(() => this.bench.open(draft));
  }

  /** Follows links to this page and other tabs' saves, and guards unsaved edits, until `signal` aborts. */
  watch(signal: AbortSignal): void {
    this.watching = signal;
    addEventListener('hashchange', () => this.followLink(), { signal });
    warnBeforeLeaving(signal, () => this.unsaved);
    this.watchOtherTabs();
  }

  /** Ends a hold, in favour of what is on the bench or of what is stored. */
  settle(winner: 'bench' | 'stored'): void {
    if (this.hold === 'unreadable') this.carryOn();
    this.hold = undefined;
    forgetLink(this.host);
    this.listener.settled();
    if (winner === 'stored') this.catchUp();
    else this.save();
    this.listener.changed();
  }

  /** Lets another tab's work stay on the bench, or else brings back what it displaced. */
  answerOtherTab(bringBack: boolean): void {
    if (bringBack && this.displaced) this.bench.resume(this.displaced);
    this.displaced = undefined;
    this.listener.changed();
  }

  /** Stores the bench's work, unless saving is on hold. Other work that was there is set aside. */
  save(): void {
    if (this.lending) return;
    const { present } = this.bench.history;
    this.unsaved = true;
    this.displaced = undefined;
    if (this.hold || !this.stored) return updateLink(this.host, present.draft);
    const continues = this.continued === present.origin && !this.stored.isStale;
    const replaced = continues ? undefined : this.read();
    if (this.hold) return;
    try {
      if (replaced) this.earlier = setAside(this.earlier, replaced.draft, present.draft);
      this.stored.write(makeStoredWork({ ...present, earlier: this.earlier }));
      this.unsaved = false;
      this.carryOn();
      forgetLink(this.host);
    } catch (error) {
      this.listener.failed(error);
    }
  }

  private turnTo(key: string): void {
    this.stored = key ? new StoredText(key) : undefined;
    this.watchOtherTabs();
  }

  private watchOtherTabs(): void {
    const { stored, watching } = this;
    if (watching) stored?.watch(watching, () => stored === this.stored && this.followOtherTab());
  }

  private followOtherTab(): void {
    if (this.hold) return;
    const { present } = this.bench.history;
    if (!this.catchUp('other tab')) this.save();
    else if (!isSameDraft(present.draft, this.bench.draft)) this.displaced ??= present;
    this.listener.changed();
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
      this.displaced = undefined;
      this.offer(draft);
    } catch (error) {
      this.listener.failed(error);
    }
  }

  /** Shows the work that is stored now, and says whether there is any. */
  private catchUp(gesture?: string): boolean {
    const work = this.read();
    if (!work) return false;
    this.lend(() => this.bench.resume(work, gesture));
    this.unsaved = false;
    this.carryOn();
    return true;
  }

  /** From now on, the bench's edits may be written over what is stored. */
  private carryOn(): void {
    this.continued = this.bench.history.present.origin;
  }

  /** Another program's data is left alone, and the lab moves beside it. */
  private read(): Work | undefined {
    const { key, stored } = this;
    const text = stored?.read();
    this.earlier = [];
    try {
      const work = text ? parseStoredWork(text) : undefined;
      this.earlier = work?.earlier ?? [];
      return work;
    } catch (error) {
      if (key && key === stored?.key && problemsOf(error)[0]?.code === 'stored-foreign') {
        // Reported late, since the work that is about to be shown clears what was said before.
        queueMicrotask(() => this.listener.failed(error));
        this.turnTo(beside(key));
        return this.read();
      }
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
