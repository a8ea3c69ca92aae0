/** The rosters as the user edits them. What is typed is kept, even while it is no valid roster. */
import { problemsOf, type Lang, type Problem } from '@fliperama/common';
import { sampleArmy, sampleHorde, type Army, type Horde } from '@fliperama/elf-army';
import {
  MAX_ROSTER_BYTES,
  draftOf,
  draftSource,
  kindsOf,
  layouts,
  looksLikeArmy,
  rosterPieces,
  savedPieces,
  type Field,
  type Kinds,
  type RosterRow,
} from '@fliperama/elf-army/internal';
import { parseArmy, parseHorde } from '@fliperama/elf-army/roster';
import { download, readFile } from '../shared/files.ts';
import type { Forces, Side } from './forces.ts';

const MAX_UNDO = 100;

/** A roster file's format, which is also its ending. */
export type Format = 'csv' | 'json';

/** One side in the editor. A problem's line is its row, and its column its field, both from 1. */
export interface Draft {
  readonly rows: readonly RosterRow[];
  readonly errors: readonly Problem[];
  readonly warnings: readonly Problem[];
}

/** Offers a side, as it stands, as a file. */
export function downloadSide(name: string, side: Army | Horde, format: Format, lang: Lang): void {
  download(`${name}.${format}`, [...savedPieces(side, { format, lang })].join(''));
}

/** The sides that a battle starts from, and their drafts. */
export class Rosters {
  /** Each side's last valid version. */
  forces?: Forces;
  kinds: Kinds = {};
  /** The first row on show in each editor. */
  readonly scroll = { army: 0, horde: 0 };
  private readonly onChange: (valid: boolean) => void;
  private drafts: Partial<Record<Side, Draft>> = {};
  /** The drafts as last checked, without what is being typed. */
  private checked: Partial<Record<Side, Draft>> = {};
  private history: Record<Side, (readonly RosterRow[])[]> = { army: [], horde: [] };

  constructor(onChange: (valid: boolean) => void) {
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
    return (this.drafts[side] ??= this.checked[side] =
      { rows: this.forces ? draftOf(this.forces[side]) : [], errors: [], warnings: [] });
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
  commit(side: Side, rows = this.draft(side).rows): void {
    this.remember(side);
    this.check(side, rows);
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
    const rows = this.history[side].pop();
    if (rows) this.check(side, rows);
  }

  /** Reads a file as the `side` given or, without one, as the side that its columns suggest. */
  async open(file: File, side?: Side): Promise<Side> {
    const roster = await readFile(file, MAX_ROSTER_BYTES, (source) =>
      this.parse(side ?? (looksLikeArmy(source) ? 'army' : 'horde'), source),
    );
    const opened = 'army' in roster ? 'army' : 'horde';
    if (this.forces) this.remember(opened);
    this.drafts[opened] = undefined;
    this.scroll[opened] = 0;
    const warnings = roster.warnings.map((warning) => ({ ...warning, file: file.name }));
    this.adopt(opened, { ...roster, warnings });
    return opened;
  }

  /** Offers the rows as they are, mistakes included. */
  download(side: Side, format: Format, lang: Lang): void {
    const pieces = rosterPieces(this.draft(side).rows, layouts[side].fields, { format, lang });
    download(`${side}.${format}`, [...pieces].join(''));
  }

  private remember(side: Side): void {
    this.draft(side);
    this.history[side] = [
      ...this.history[side].slice(1 - MAX_UNDO),
      this.checked[side]?.rows ?? [],
    ];
  }

  private check(side: Side, rows: readonly RosterRow[]): void {
    let roster: Roster | undefined;
    let errors: readonly Problem[] = [];
    try {
      roster = this.parse(side, draftSource(rows, layouts[side].fields));
    } catch (error) {
      errors = problemsOf(error);
    }
    this.drafts[side] = this.checked[side] = { rows, errors, warnings: roster?.warnings ?? [] };
    if (roster) this.adopt(side, { ...roster, warnings: [] });
    else this.onChange(false);
  }

  private parse(side: Side, source: Parameters<typeof parseHorde>[0]): Roster {
    return side === 'army' ? parseArmy(source, this) : parseHorde(source);
  }

  private adopt(side: Side, { warnings, ...units }: Roster): void {
    const old = this.forces ?? { army: sampleArmy(), horde: sampleHorde(), warnings: {} };
    this.forces = { ...old, ...units, warnings: { ...old.warnings, [side]: warnings } };
    this.onChange(true);
  }
}

type Roster = ReturnType<typeof parseArmy | typeof parseHorde>;
