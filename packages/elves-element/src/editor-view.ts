/** One side's roster as a form, a page of rows at a time, with each problem under its row. */
import { decimalMarks, describeProblem, type Lang, type Problem } from '@fliperama/common';
import {
  elfKinds,
  formatNames,
  kindLabel,
  layouts,
  type Field,
  type FormatName,
  type RosterRow,
} from '@fliperama/elf-army/internal';
import { html, nothing, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import { button } from './controls.ts';
import { downloads } from './downloads-view.ts';
import type { Side } from './forces.ts';
import type { Rosters } from './rosters.ts';
import { plannerWords, words } from './words/index.ts';

const PAGE_ROWS = 10;
const USUAL = {
  army: { life: '100', arrows: '42', experience: '0', count: '1' },
  horde: { life: '110', count: '1' },
} as Record<Side, Partial<Record<Field, string>>>;

/** What the editor asks of its element. */
export interface EditorHost {
  pick(): void;
  /** Draws again, and then moves the focus to the last match of `focus`, if given. */
  redraw(focus?: string): void;
}

/** The editor of `side`. */
export function renderEditor(
  rosters: Rosters,
  side: Side,
  lang: Lang,
  host: EditorHost,
): TemplateResult {
  const say = plannerWords[lang];
  const { rows, errors, warnings } = rosters.draft(side);
  const wanted = Math.max(0, Math.min(rosters.scroll[side], rows.length - 1));
  const first = wanted - (wanted % PAGE_ROWS);
  const end = Math.min(first + PAGE_ROWS, rows.length);
  const onPage = ({ line = 0 }: Problem): boolean => line > first && line <= end;
  const problems = [...errors, ...warnings].filter(onPage);
  const elsewhere = errors.find((problem) => !onPage(problem));
  const show = (row: number, focus?: string): void => {
    rosters.scroll[side] = row;
    host.redraw(focus);
  };

  const add = (): void => {
    rosters.add(side, words[lang].columns[side === 'army' ? 'elf' : 'dwarf']);
    host.redraw('.entry .name input');
  };
  const remove = (index: number): void => {
    rosters.commit(side, rosters.draft(side).rows.toSpliced(index, 1));
    // The last row's button vanishes, and would take the focus with it.
    if (index === rows.length - 1) host.redraw('[part~=add]');
  };

  const download = (format: FormatName): void => {
    rosters.download(side, format);
    host.redraw();
  };

  const entry = (row: RosterRow, offset: number): TemplateResult => {
    const index = first + offset;
    const mine = problems.filter(({ line }) => line === index + 1);
    const cells = layouts[side].fields.map((field, at) => {
      const wrong = mine.some((it) => it.column === at + 1 && errors.includes(it));
      return renderCell(rosters, { side, index, field, value: row[field], wrong }, lang);
    });
    return html`<div class="entry" role="group" aria-label=${say.row(index + 1)}>
      <span class="number muted" aria-hidden="true">${index + 1}</span>${cells}
      <button
        type="button"
        part="button remove"
        aria-label="${say.remove} ${row.name}"
        title=${say.remove}
        @click=${() => remove(index)}
      >
        ✕
      </button>
      <div id="row-${index}" class="wrong" aria-live="polite">
        ${mine.map((it) => html`<p>⚠ ${inPlace(it, side, lang)}</p>`)}
      </div>
    </div>`;
  };

  return html`<div class="row">
      ${button('add', `+ ${say.add}`, add)}
      ${button('undo', say.undo, () => rosters.undo(side), rosters.canUndo(side))}
      ${button('open', say.open, host.pick)} ${downloads(say.download, download)}
    </div>
    <div class="editor ${side}" part="editor">
      ${rows.length > 0 ? rows.slice(first, end).map(entry) : words[lang].nobody}
    </div>
    ${
      elsewhere
        ? button('problem', `⚠ ${describeProblem(elsewhere, lang)}`, () =>
            show((elsewhere.line ?? 1) - 1, '[aria-invalid=true]'),
          )
        : nothing
    }
    ${
      rows.length > PAGE_ROWS
        ? html`<div class="row">
            ${button('previous', say.previous, () => show(first - PAGE_ROWS), first > 0, true)}
            ${say.rows(first + 1, end, rows.length)}
            ${button('next', say.next, () => show(end), end < rows.length, true)}
          </div>`
        : nothing
    }
    <p class="muted">${say.editing(formatNames().map((name) => name.toUpperCase()))}</p>
    ${rosters.isUnsaved(side) ? html`<p class="muted unsaved">${say.unsaved}</p>` : nothing}`;
}

/** A problem without its place, and with its column called as the form calls it. */
function inPlace({ message, translations, column = 1 }: Problem, side: Side, lang: Lang): string {
  const field = layouts[side].fields[column - 1] ?? 'name';
  return (translations?.[lang] ?? message).replace(`"${field}"`, plannerWords[lang].fields[field]);
}

interface Cell {
  readonly side: Side;
  readonly index: number;
  readonly field: Field;
  readonly value?: string | number;
  readonly wrong: boolean;
}

function renderCell(rosters: Rosters, cell: Cell, lang: Lang): TemplateResult {
  const { side, index, field, value = '', wrong } = cell;
  const text = typeof value === 'number' ? `${value}`.replace('.', decimalMarks[lang]) : value;
  const type = ({ target }: Event): void =>
    rosters.type(side, index, field, (target as HTMLInputElement).value);
  const commit = (event: Event): void => {
    type(event);
    rosters.commit(side);
  };
  const control =
    field === 'kind'
      ? html`<select @change=${commit}>
          ${Object.keys({ ...elfKinds, ...rosters.kinds }).map(
            (kind) =>
              html`<option value=${kind} .selected=${live(kind === value)}>
                ${kindLabel(kind, lang)}
              </option>`,
          )}
        </select>`
      : html`<input
          .value=${live(text)}
          inputmode=${field === 'name' ? 'text' : 'decimal'}
          placeholder=${USUAL[side][field] ?? ''}
          autocomplete="off"
          aria-invalid=${wrong ? 'true' : 'false'}
          aria-describedby="row-${index}"
          @input=${type}
          @change=${commit}
        />`;
  return html`<label class=${field}
    ><span>${plannerWords[lang].fields[field]}</span>${control}</label
  >`;
}
