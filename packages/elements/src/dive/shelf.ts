/** The game that `storage-key` keeps across reloads. */
import type { Lang, Source } from '@fliperama/common';
import type { DiveRecord } from '@fliperama/dive-core';
import { checkBots, tableWords } from '@fliperama/dive-core/internal';
import { makeSave, parseSave } from '@fliperama/dive-core/saves';
import { html, nothing } from 'lit';
import { download } from '../shared/files.ts';
import { parseNamed } from '../shared/sources.ts';
import { recall, store } from '../shared/storage.ts';

/** Reads a save that can be played here: a page has only the built-in bots, and loads no code. */
export function readSave(source: Source): DiveRecord {
  const record = parseSave(source);
  const { divers, rules, phase } = record.state;
  if (phase.type !== 'over')
    checkBots(
      divers.map(({ name }) => name),
      rules,
    );
  return record;
}

/** One key of the browser's storage. What it cannot read, it will not write over. */
export class Shelf {
  private readonly key: string;
  private unreadable?: string;

  constructor(key: string) {
    this.key = key;
  }

  /** The stored game, if there is one. Throws if it is damaged or too new. */
  take(): DiveRecord | undefined {
    const text = (this.unreadable = recall(this.key));
    const record = text ? parseNamed(`localStorage: ${this.key}`, text, readSave) : undefined;
    this.unreadable = undefined;
    return record;
  }

  put(record: DiveRecord): void {
    if (!this.unreadable) store(this.key, makeSave(record));
  }

  /** While the stored game is unreadable, says so and lets the player decide what becomes of it. */
  renderNotice(lang: Lang, discarded: () => void): unknown {
    const [say, text] = [tableWords[lang], this.unreadable];
    if (!text) return nothing;
    const discard = (): void => {
      this.unreadable = undefined;
      store(this.key, '');
      discarded();
    };
    return html`<div class="row muted">
      ${say.unreadable}
      <button type="button" part="button" @click=${() => download('dive.json', text)}>
        ${say.keepCopy}
      </button>
      <button type="button" part="button" @click=${discard}>${say.discard}</button>
    </div>`;
  }
}
