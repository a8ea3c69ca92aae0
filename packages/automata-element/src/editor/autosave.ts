/** Keeps the work in the browser's storage, and never writes over what is not let go. */
import type { Draft } from '@fliperama/automata';
import { isBlank, makeStoredWork, type EarlierWork, type Work } from '@fliperama/automata/editing';
import { layOut } from '@fliperama/automata/layout';
import { problemsOf } from '@fliperama/common';
import { StoredText, recall, warnBeforeLeaving } from '@fliperama/element-kit';
import type { Address } from './address.ts';
import type { EditorListener, EditorOptions } from './options.ts';
import type { Workspace } from './workspace.ts';

/** Why nothing is being saved: a link's draft is on show, or the stored text cannot be read. */
export type Hold = 'link' | 'unreadable';

const MOST_KEPT = 20;
/** In characters. Beyond the newest, the list must leave room in the storage for the work in hand. */
const MOST_TEXT = 1_000_000;

/** Goes between the workspace, one key of the storage and the page's address. */
export class Autosave {
  /** With an empty key, nothing is kept. Absent until the first {@link Autosave.use}. */
  key?: string;
  hold?: Hold;
  /** The stored drafts that others took the place of, newest first. */
  earlier: readonly EarlierWork[] = [];
  /** What was in the workspace before another tab's work, until the user has taken note. */
  displaced?: Work;
  /** The workspace has edits that are neither stored nor downloaded. */
  unsaved = false;
  private readonly address: Address;
  private readonly options: EditorOptions;
  private readonly workspace: Workspace;
  private readonly listener: EditorListener;
  /** The workspace is being given something that is not the user's doing. */
  private showing = false;
  private stored?: StoredText;
  /** The origin of the work that is stored. Its edits may be written over it. */
  private continued?: Draft;
  private watching?: AbortSignal;

  constructor(
    workspace: Workspace,
    address: Address,
    options: EditorOptions,
    listener: EditorListener,
  ) {
    this.address = address;
    this.options = options;
    this.workspace = workspace;
    this.listener = listener;
  }

  /** What is stored, as it stands. */
  get text(): string | undefined {
    return (this.stored && recall(this.stored.key)) || undefined;
  }

  /** Turns to a key, and puts in the workspace its work, or else `fallback`. */
  use(key: string, fallback: Draft): void {
    this.key = key;
    this.hold = this.displaced = undefined;
    this.unsaved = false;
    this.turnTo(key && recall(this.beside(key)) ? this.beside(key) : key);
    const work = this.read() ?? { draft: fallback };
    this.showUnsaved(() => this.workspace.reset(work));
    this.markStored();
    this.followLink();
  }

  /** Shows a draft that the user did not ask for. It is stored only once it is edited. */
  offer(draft: Draft): void {
    this.showUnsaved(() => this.workspace.open(draft));
  }

  /** Follows links to this page and other tabs' saves, and guards unsaved edits, until `signal` aborts. */
  watch(signal: AbortSignal): void {
    this.watching = signal;
    addEventListener('hashchange', () => this.followLink(), { signal });
    warnBeforeLeaving(signal, () => this.unsaved);
    this.watchOtherTabs();
  }

  /** Ends a hold, in favour of what is in the workspace or of what is stored. */
  settle(winner: 'workspace' | 'stored'): void {
    if (this.hold === 'unreadable') this.markStored();
    this.hold = undefined;
    this.address.forgetLink();
    this.listener.recovered();
    if (winner === 'stored') this.catchUp();
    else this.save();
    this.listener.changed();
  }

  /** Lets another tab's work stay in the workspace, or else brings back what it displaced. */
  answerOtherTab(bringBack: boolean): void {
    if (bringBack && this.displaced) this.workspace.resume(this.displaced);
    this.displaced = undefined;
    this.listener.changed();
  }

  /** Stores the workspace's work, unless saving is on hold. Other work that was there is set aside. */
  save(): void {
    if (this.showing) return;
    const { present } = this.workspace.history;
    this.unsaved = true;
    this.displaced = undefined;
    if (this.hold || !this.stored) return this.address.updateLink(present.draft);
    const continues = this.continued === present.origin && !this.stored.isStale;
    const replaced = continues ? undefined : this.read();
    if (this.hold) return;
    try {
      if (replaced) {
        const builtIn = this.options.builtIn?.(replaced.draft.name);
        const placed = builtIn && layOut(builtIn, { dialect: this.options.dialect });
        this.earlier = setAside(this.earlier, replaced.draft, [present.draft, placed], this.textOf);
      }
      this.stored.write(
        makeStoredWork({ ...present, earlier: this.earlier }, this.options.packing),
      );
      this.unsaved = false;
      this.markStored();
      this.address.forgetLink();
    } catch (error) {
      this.listener.failed(error);
    }
  }

  private readonly textOf = (draft: Draft): string =>
    makeStoredWork({ draft }, this.options.packing);

  /** Where the work goes when its own key holds another program's. */
  private beside(key: string): string {
    return `${key}:${this.options.id}`;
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
    const { present } = this.workspace.history;
    if (!this.catchUp('other tab')) this.save();
    else if (this.textOf(present.draft) !== this.textOf(this.workspace.draft))
      this.displaced ??= present;
    this.listener.changed();
  }

  /** Opens the draft in the page's address, if there is one. */
  private followLink(): void {
    const code = this.address.linkedCode;
    if (code === undefined || this.key === undefined) return;
    try {
      const draft = this.options.parseLinkCode(code);
      const { text } = this;
      const same = makeStoredWork({ draft, earlier: this.earlier }, this.options.packing);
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
    this.showUnsaved(() => this.workspace.resume(work, gesture));
    this.unsaved = false;
    this.markStored();
    return true;
  }

  /** From here on, the workspace's edits may be written over what is stored. */
  private markStored(): void {
    this.continued = this.workspace.history.present.origin;
  }

  /** Another program's data is left alone, and the editor moves beside it. */
  private read(): Work | undefined {
    const { key, stored } = this;
    const text = stored?.read();
    this.earlier = [];
    try {
      const work = text ? this.options.parseStoredWork(text) : undefined;
      this.earlier = work?.earlier ?? [];
      return work;
    } catch (error) {
      if (key && key === stored?.key && problemsOf(error)[0]?.code === 'stored-foreign') {
        // Reported late, since the work that is about to be shown clears what was said before.
        queueMicrotask(() => this.listener.failed(error));
        this.turnTo(this.beside(key));
        return this.read();
      }
      this.hold = 'unreadable';
      this.listener.failed(error);
      return undefined;
    }
  }

  private showUnsaved(change: () => void): void {
    this.showing = true;
    change();
    this.showing = false;
  }
}

/** The list with `replaced` at its head, unless that is blank or can be had some other way. */
function setAside(
  earlier: readonly EarlierWork[],
  replaced: Draft,
  atHand: readonly (Draft | undefined)[],
  textOf: (draft: Draft) => string,
): readonly EarlierWork[] {
  const copies = [...atHand, ...earlier.map(({ draft }) => draft)];
  const text = textOf(replaced);
  if (isBlank(replaced) || copies.some((it) => it && textOf(it) === text)) return earlier;
  let room = MOST_TEXT;
  const older = earlier.filter(({ draft }) => (room -= textOf(draft).length) >= 0);
  return [{ draft: replaced, time: Date.now() }, ...older].slice(0, MOST_KEPT);
}
