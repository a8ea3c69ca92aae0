/** The rosters as the user edits them. What is typed is kept, even while it is no valid roster. */
import { problemsOf, type Lang, type Problem } from '@fliperama/common';
import { download, readFile } from '@fliperama/element-kit';
import { sampleArmy, sampleHorde } from '@fliperama/elf-army';
import {
  MAX_ROSTER_BYTES,
  draftOf,
  draftSource,
  kindsOf,
  layouts,
  looksLikeArmy,
  parseTyped,
  writeRows,
  writeSide,
  type Field,
  type FormatName,
  type Kinds,
  type RosterRow,
} from '@fliperama/elf-army/internal';
import { parseArmy, parseHorde, type RosterColumns } from '@fliperama/elf-army/roster';
import type { Forces, Side } from './forces.ts';
import { plannerWords, words } from './words/index.ts';

const MAX_UNDO = 100;

/** One side in the editor. A problem's line is its row, and its column its field, both from 1. */
export interface Draft {
  readonly rows: readonly RosterRow[];
  readonly columns?: RosterColumns;
  readonly errors: readonly Problem[];
  readonly warnings: readonly Problem[];
}

/** Offers a side, as it stands, as a file. */
export function downloadSurvivors(
  forces: Forces,
  side: Side,
  format: FormatName,
  lang: Lang,
): void {
  const pieces = writeSide(forces[side], { format, lang, columns: forces.columns[side] });
  download(`${side}-left.${format}`, [...pieces].join(''));
}

/** The sides that a battle starts from, and their drafts. */
export class Rosters {
  /** Each side's last valid version. */
  forces?: Forces;
  kinds: Kinds = {};
  /** The first row on show in each editor. */
  readonly scroll = { army: 0, horde: 0 };
  private readonly lang: () => Lang;
  private readonly onChange: (valid: boolean) => void;
  private drafts: Partial<Record<Side, Draft>> = {};
  /** The drafts as last checked, without what is being typed. */
  private checked: Partial<Record<Side, Draft>> = {};
  private history: Record<Side, Draft[]> = { army: [], horde: [] };
  /** The rows that the page or the user has in a file. */
  private readonly saved = new WeakSet<Draft['rows']>();

  constructor(lang: () => Lang, onChange: (valid: boolean) => void) {
    this.lang = lang;
    this.onChange = onChange;
  }

  /** Starts again from these sides. */
  load(forces: Forces | undefined): void {
    this.forces = forces;
    this.kinds = forces ? kindsOf(forces.army) : {};
    this.drafts = {};
    this.checked = {};
    this.history = { army: [], horde: [] };
  }

  /** A side's rows, which are made only when somebody looks. */
  draft(side: Side): Draft {
    const made = this.drafts[side];
    if (made) return made;
    const columns = this.forces?.columns[side];
    const rows = this.forces ? draftOf(this.forces[side], columns) : [];
    this.saved.add(rows);
    return (this.drafts[side] = this.checked[side] = { rows, columns, errors: [], warnings: [] });
  }

  /** Whether a side has edits that are in no file. */
  isUnsaved(side: Side): boolean {
    const draft = this.drafts[side];
    return !!draft && !this.saved.has(draft.rows);
  }

  hasErrors(side: Side): boolean {
    return !!this.drafts[side]?.errors.length;
  }

  canUndo(side: Side): boolean {
    return this.history[side].length > 0;
  }

  /** Keeps a cell's text. Nothing is checked until `commit`. */
  type(side: Side, index: number, field: Field, text: string): void {
    const draft = this.draft(side);
    const rows = draft.rows.with(index, { ...draft.rows[index], [field]: text });
    this.drafts[side] = { ...draft, rows };
  }

  /** Makes these rows the side's roster, as a step that can be undone. */
  commit(side: Side, rows: Draft['rows'] = this.draft(side).rows): void {
    this.remember(side);
    this.check(side, { ...this.draft(side), rows });
  }

  /** Adds a unit with the usual values and a free name. */
  add(side: Side, noun: string): void {
    const { rows } = this.draft(side);
    const taken = new Set(rows.map(({ name }) => name));
    const units = side === 'army' ? this.forces?.army.elves : this.forces?.horde.dwarves;
    units?.forEach(({ name }) => taken.add(name));
    let number = rows.length + 1;
    while (taken.has(`${noun} ${number}`)) number++;
    const name = `${noun} ${number}`;
    this.scroll[side] = rows.length;
    this.commit(side, [...rows, side === 'army' ? { name, kind: 'green' } : { name }]);
  }

  undo(side: Side): void {
    const draft = this.history[side].pop();
    if (draft) this.check(side, draft);
  }

  /** Reads a file as the `side` given or else as the one that its columns suggest, and says which. */
  async open(file: File, side?: Side): Promise<string> {
    const roster = await readFile(file, MAX_ROSTER_BYTES, (source) =>
      this.parse(side ?? (looksLikeArmy(source) ? 'army' : 'horde'), source),
    );
    const opened = 'army' in roster ? 'army' : 'horde';
    if (this.forces) this.remember(opened);
    this.drafts[opened] = undefined;
    this.scroll[opened] = 0;
    const warnings = roster.warnings.map((warning) => ({ ...warning, file: file.name }));
    this.adopt(opened, { ...roster, warnings });
    const lang = this.lang();
    return `${words[lang].tabs[opened]}: ${plannerWords[lang].opened(file.name)}`;
  }

  /** Offers the rows as they are, mistakes included. */
  download(side: Side, format: FormatName): void {
    const { rows, columns } = this.draft(side);
    const lang = this.lang();
    const pieces = writeRows(this.withNumbers(rows), layouts[side].fields, {
      format,
      lang,
      columns,
    });
    download(`${side}.${format}`, [...pieces].join(''));
    this.saved.add(rows);
  }

  /** The rows with what was typed in them read as numbers: the same list, if nothing was. */
  private withNumbers(rows: Draft['rows']): Draft['rows'] {
    const lang = this.lang();
    const read = rows.map((row) => parseTyped(row, lang));
    return read.every((row, index) => row === rows[index]) ? rows : read;
  }

  private remember(side: Side): void {
    const draft = this.draft(side);
    this.history[side] = [...this.history[side].slice(1 - MAX_UNDO), this.checked[side] ?? draft];
  }

  private check(side: Side, { rows: typed, columns }: Draft): void {
    const rows = this.withNumbers(typed);
    let roster: Roster | undefined;
    let errors: readonly Problem[] = [];
    try {
      roster = this.parse(side, draftSource(rows, layouts[side].fields));
    } catch (error) {
      errors = problemsOf(error);
    }
    this.drafts[side] = this.checked[side] = {
      rows,
      columns,
      errors,
      warnings: roster?.warnings ?? [],
    };
    if (!roster) return this.onChange(false);
    // The headings are still the file's, but its rows may have other names.
    const renamed = { ...(columns ?? roster.columns), rows: roster.columns.rows };
    this.adopt(side, { ...roster, warnings: [], columns: renamed });
  }

  private parse(side: Side, source: Parameters<typeof parseHorde>[0]): Roster {
    return side === 'army' ? parseArmy(source, this) : parseHorde(source);
  }

  private adopt(side: Side, { warnings, columns, ...units }: Roster): void {
    const old = this.forces ?? {
      army: sampleArmy(),
      horde: sampleHorde(),
      warnings: {},
      columns: {},
    };
    this.forces = {
      ...old,
      ...units,
      warnings: { ...old.warnings, [side]: warnings },
      columns: { ...old.columns, [side]: columns },
    };
    this.onChange(true);
  }
}

type Roster = ReturnType<typeof parseArmy | typeof parseHorde>;
