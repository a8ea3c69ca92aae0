/** The file formats. Help, errors, choices, menus and file pickers all follow from these entries. */
import type { Lang } from '@fliperama/common';
import type { Automaton } from '../automaton/automaton.ts';
import type { Dialect, Role } from '../automaton/dialect.ts';
import type { Draft, FileDraft } from '../automaton/draft.ts';
import { makeSvg } from '../diagram/svg.ts';
import { writeTikz } from '../diagram/tikz.ts';
import type { Expression } from '../expression/expression.ts';
import { writeDot } from './dot.ts';
import { writeJflapExpression } from './jflap/expression.ts';
import { parseJffDraft, type ReadOptions } from './jflap/read.ts';
import { writeJff } from './jflap/write.ts';
import { parseJsonDraft } from './json/read.ts';
import { writeJson } from './json/write.ts';
import { writeExpressionFile, writeRegex } from './regex.ts';
import { writeTable } from './transition-table/write.ts';

/** How to write a file. */
export interface WriteOptions extends Role {
  readonly lang?: Lang;
  /** Places states, for the formats that show them. It is heavy, so the caller brings it. */
  readonly layOut?: <Machine extends Automaton | Draft>(machine: Machine) => Machine;
}

/** A format that can be written. */
export interface Format {
  /** As in `--format`. It is also the ending of a file that is written. */
  readonly name: string;
  /** As in a sentence. */
  readonly title: string;
  /** Other endings of its files. */
  readonly endings?: readonly string[];
  readonly write: (machine: Automaton | Draft, options: WriteOptions) => string;
  /** If it holds expressions too. It gives nothing for one that it cannot hold. */
  readonly writeExpression?: (
    expression: Expression,
    alphabet: readonly string[],
  ) => string | undefined;
}

/** A format that can be read back, and that holds drafts too. */
export interface ReadableFormat extends Format {
  /** As on a button. */
  readonly label: string;
  /** Those that a file picker offers. */
  readonly endings: readonly string[];
  /** The characters that a file may start with. */
  readonly openings: string;
  readonly parse: (text: string, dialect?: Dialect, options?: ReadOptions) => FileDraft;
}

/** The formats that hold an automaton. The first is the default. */
export const readableFormats: readonly ReadableFormat[] = [
  {
    name: 'json',
    title: 'JSON',
    label: 'JSON',
    endings: ['.json'],
    openings: '{[',
    parse: parseJsonDraft,
    write: writeJson,
  },
  {
    name: 'jff',
    title: 'JFLAP',
    label: '.jff',
    endings: ['.jff', '.jflap', '.xml'],
    openings: '<',
    parse: parseJffDraft,
    writeExpression: writeJflapExpression,
    write(machine, { layOut, ...role }) {
      // An author's own places are kept, however few.
      const unplaced = machine.states.every(({ x }) => x === undefined);
      return writeJff(unplaced && layOut ? layOut(machine) : machine, role);
    },
  },
];

/** The textbook's notations. They read back too, but drop the places of states. */
export const textFormats: readonly Format[] = [
  { name: 'table', title: 'table', write: writeTable },
  { name: 'regex', title: 'regex', write: writeRegex, writeExpression: writeExpressionFile },
];

/** The formats that hold only its picture. They are apart so that a reader's bundle draws nothing. */
export const pictureFormats: readonly Format[] = [
  { name: 'dot', title: 'Graphviz', write: writeDot },
  {
    name: 'svg',
    title: 'SVG',
    write: (machine, { layOut, lang, dialect }) => makeSvg(machine, { layOut, lang, dialect }),
  },
  {
    name: 'tikz',
    title: 'TikZ',
    endings: ['.tex'],
    write: (machine, { layOut, lang, dialect }) => writeTikz(machine, { layOut, lang, dialect }),
  },
];
