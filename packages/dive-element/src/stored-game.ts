/** The game that `storage-key` keeps across reloads, and shares with other tabs. */
import type { Lang, Source } from '@fliperama/common';
import type { DiveRecord, DiveState } from '@fliperama/dive-core';
import { MAX_SAVE_BYTES } from '@fliperama/dive-core/internal';
import { makeSave, parseSave } from '@fliperama/dive-core/saves';
import { StoredText, download, parseNamed, readFile, recall } from '@fliperama/element-kit';
import { html, nothing, type TemplateResult } from 'lit';
import { button } from './panels/controls.ts';
import type { Seats } from './seats.ts';
import { words } from './words/index.ts';

/** Reads a save that can be played here: a page has only the bots that it holds, and loads no code. */
export function readSave(source: Source, seats: Seats): DiveRecord {
  const record = parseSave(source);
  const { divers, rules, phase } = record.state;
  if (phase.type !== 'over')
    seats.check(
      divers.map(({ name }) => name),
      rules,
    );
  return record;
}

/** Reads the save in a file. */
export function readSaveFile(file: File, seats: Seats): Promise<DiveRecord> {
  return readFile(file, MAX_SAVE_BYTES, (text) => readSave(text, seats));
}

/** What is asked before a file replaces a game in progress. */
export const replaceQuestion =
  (file: File) =>
  (lang: Lang): { text: string } => ({ text: words[lang].replaceGame(file.name) });

/** One key of the browser's storage. It writes over nothing that it has not read, or cannot read. */
export class StoredGame {
  private readonly stored: StoredText;
  private readonly seats: Seats;
  private unreadable?: string;
  /** The game on show is not the stored one, because another tab got there first. */
  private superseded = false;
  private followed = false;

  constructor(key: string, seats: Seats) {
    this.seats = seats;
    this.stored = new StoredText(key);
  }

  /** The stored game, if there is one. Throws if it is damaged or too new. */
  take(): DiveRecord | undefined {
    this.superseded = false;
    const text = (this.unreadable = this.stored.read());
    const record = text ? this.parse(text) : undefined;
    this.unreadable = undefined;
    return record;
  }

  /** Stores the game if it may. Returns whether this is the first time that another tab prevents it. */
  put(record: DiveRecord): boolean {
    this.followed = false;
    if (this.unreadable) return false;
    const text = makeSave(record);
    const knew = this.superseded;
    this.superseded = this.stored.isStale && recall(this.stored.key) !== text;
    if (!this.superseded) this.stored.write(text);
    return this.superseded && !knew;
  }

  /** Calls `changed` when another tab has written, until `signal` aborts. */
  watch(signal: AbortSignal, changed: () => void): void {
    this.stored.watch(signal, changed);
  }

  /** Another tab's game, unless showing it in place of `own` would lose a choice made here. */
  follow(own: DiveRecord | undefined): DiveRecord | undefined {
    if (own?.canUndo && !this.isSafeToLeave(own)) {
      this.superseded = true;
      return undefined;
    }
    this.followed = true;
    return this.take();
  }

  /** Says why nothing is being stored, and lets the player decide which game stays. */
  renderNotice(lang: Lang, on: { useStored(): void; useOwn(): void }): unknown {
    const say = words[lang];
    const text = this.unreadable;
    const useOwn = (): void => {
      this.unreadable = undefined;
      this.superseded = false;
      this.stored.read();
      on.useOwn();
    };
    if (text) {
      const keepCopy = button(say.keepCopy, () => download('dive.json', text));
      return notice(say.unreadable, [keepCopy, button(say.discard, useOwn)]);
    }
    if (this.superseded) {
      return notice(html`<span role="alert">${say.superseded}</span>`, [
        button(say.useStored, on.useStored),
        button(say.useOwn, useOwn),
      ]);
    }
    return this.followed ? notice(say.followed, []) : nothing;
  }

  /** Empties the key. */
  clear(): void {
    this.stored.write('');
  }

  /** Whether the stored game is `own`, and the other tab has seen every move of it. */
  private isSafeToLeave(own: DiveRecord): boolean {
    let other: DiveRecord;
    try {
      other = this.parse(recall(this.stored.key) ?? '');
    } catch {
      return false;
    }
    if (setupOf(other.state) !== setupOf(own.state)) return false;
    const sameStart = other.actions.slice(0, own.actions.length);
    return !this.superseded || JSON.stringify(sameStart) === JSON.stringify(own.actions);
  }

  private parse(text: string): DiveRecord {
    return parseNamed(`localStorage: ${this.stored.key}`, text, (source) =>
      readSave(source, this.seats),
    );
  }
}

function setupOf({ rules, tank, luck, divers }: DiveState): string {
  return JSON.stringify([rules, tank, luck.seed, divers.map(({ name }) => name)]);
}

function notice(text: string | TemplateResult, buttons: readonly TemplateResult[]): TemplateResult {
  return html`<div class="notice row muted">${text}${buttons}</div>`;
}
