/** What every game draws the same way: a result to send, a box for a friend's, and best scores. */
import { decodeText, formatNumber, type Lang } from '@fliperama/common';
import {
  CHALLENGE_ENDING,
  MAX_CHALLENGE_BYTES,
  MAX_LINK,
  challengeLink,
  type GameRecord,
} from '@fliperama/common/records';
import { html, nothing, type TemplateResult } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import { copyField } from '../clipboard.ts';
import { download, pickFile, readFile } from '../files.ts';
import { recordWords } from '../words/index.ts';

/** A result to send to a friend. */
export interface Sharing {
  readonly lang: Lang;
  /** The result, in a few short lines. */
  readonly text: string;
  /** The game as a challenge code. A daily's result has none, since the moves would spoil it. */
  readonly code?: string;
  /** The page that opens challenges, from the `challenge-url` attribute. */
  readonly page?: string | null;
}

/** A message to copy, which ends in the link, or the code if no page opens it. One too long is a file. */
export function renderShare({ lang, text, code, page }: Sharing): unknown {
  const say = recordWords[lang];
  const address = typeof page === 'string' ? new URL(page, document.baseURI).href : undefined;
  const short = code && code.length <= MAX_LINK ? code : undefined;
  const ending = code && address ? challengeLink(address, code) : code ? short : address;
  const message = [text, ending].filter(Boolean).join('\n');
  const copy = async ({ currentTarget }: Event): Promise<void> => {
    const box = (currentTarget as Element).closest('.share');
    const field = box?.querySelector('textarea');
    const status = box?.querySelector('output');
    if (field && status) status.value = (await copyField(field)) ? say.copied : say.selected;
  };
  const save = (): void => download(`${code?.split('.')[0]}${CHALLENGE_ENDING}`, `${code}\n`);
  // A new message gets a new box, which does not yet say that it was copied.
  return keyed(
    message,
    html`<div class="share" part="share">
      <textarea
        readonly
        rows=${Math.min(6, message.split('\n').length + 1)}
        aria-label=${say.message}
        .value=${message}
      ></textarea>
      <div class="row">
        <button part="button" class="primary" @click=${copy}>
          ${code && ending ? say.copyChallenge : say.copyResult}
        </button>
        ${code && !ending ? html`<button part="button" @click=${save}>${say.download}</button>` : nothing}
        <output></output>
      </div>
      ${code && !ending ? html`<p class="muted">${say.tooLong}</p>` : nothing}
    </div>`,
  );
}

/** A box that takes a friend's link, message or file, and hands its text to `open`. */
export function renderOpenChallenge(
  lang: Lang,
  open: (text: string) => void,
  fail: (error: unknown) => void,
): TemplateResult {
  const say = recordWords[lang];
  const submit = (event: SubmitEvent): void => {
    event.preventDefault();
    open((event.currentTarget as HTMLFormElement).querySelector('input')?.value ?? '');
  };
  const read = (file: File): void =>
    void readFile(file, MAX_CHALLENGE_BYTES, (it) => decodeText(it, MAX_CHALLENGE_BYTES)).then(
      open,
      fail,
    );
  return html`<form class="open-challenge row" @submit=${submit}>
    <input required aria-label=${say.paste} placeholder=${say.paste} autocomplete="off" />
    <button part="button">${say.accept}</button>
    <button part="button" type="button" @click=${() => pickFile(CHALLENGE_ENDING, read)}>
      ${say.openFile}
    </button>
  </form>`;
}

/** Records in the order given, as from `bestRecords`. Those that still have a replay offer it. */
export function renderBestScores(
  lang: Lang,
  records: readonly GameRecord[],
  offer: {
    /** What stands for a record, if not its bare score. */
    readonly describe?: (record: GameRecord) => unknown;
    readonly watch: (replay: string, record: GameRecord) => void;
  },
): TemplateResult {
  const say = recordWords[lang];
  if (records.length === 0) return html`<p class="muted">${say.none}</p>`;
  const row = (record: GameRecord): TemplateResult => {
    const { score = 0, at, replay } = record;
    const year = new Date(at).getFullYear() === new Date().getFullYear() ? undefined : 'numeric';
    const date = new Date(at).toLocaleDateString(lang, { day: 'numeric', month: 'short', year });
    return html`<li>
      <b>${offer.describe?.(record) ?? formatNumber(score, lang)}</b>
      <time class="muted" datetime=${at}>${date}</time>
      ${replay ? html`<button part="button" @click=${() => offer.watch(replay, record)}>${say.watch}</button>` : nothing}
    </li>`;
  };
  return html`<ol class="best-scores" part="records">
    ${records.map(row)}
  </ol>`;
}
