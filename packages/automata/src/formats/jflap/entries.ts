/** Picks the states and transitions out of a file of JFLAP 4 to 7, and refuses other kinds of file. */
import { FliperamaError, type Place } from '@fliperama/common';
import { checkSize } from '../../automaton/limits.ts';
import { jflapProblem as problem } from '../../problems.ts';
import type { Visit, XmlElement } from './xml.ts';

const fields = [
  'name',
  'x',
  'y',
  'initial',
  'final',
  'label',
  'output',
  'from',
  'to',
  'read',
] as const;
type Field = (typeof fields)[number];

/** A `<state>` or a `<transition>`, with the text of each child element. */
export type Entry = Partial<Record<Field | 'id', string>> & {
  readonly offset: number;
  /** Our own attribute: the name, the output or the symbol is to be taken exactly as written. */
  literal?: boolean;
  block?: boolean;
  /** A child that is there twice. */
  repeated?: Field;
};

/** What matters in a file. Notes, control points and transitions' outputs do not. */
export interface Entries {
  name: string;
  moore: boolean;
  /** Our own attribute, on a file whose content would suggest the other role. */
  role?: string;
  readonly states: Entry[];
  readonly transitions: Entry[];
  /** In place of states, a regular expression. */
  expression?: { readonly text: string; readonly offset: number };
  /** The symbols that the file declares. */
  alphabet?: string[];
}

/** What takes in a file's elements, and what gives its entries once they are all in. */
export interface EntryReader {
  readonly visit: Visit;
  readonly finish: () => Entries;
}

/** JFLAP's ids are numbers, so `07` is `7`. */
export const idOf = (text = ''): string => text.trim().replace(/^0+(?=\d)/, '');

/** Lists the entries, which lie in `<automaton>` or, before JFLAP 6, in `<structure>` itself. */
export function entryReader(placeAt: (offset: number) => Place): EntryReader {
  const entries: Entries = { name: '', moore: false, states: [], transitions: [] };
  let type: string | undefined;
  let entry: Entry = { offset: -1 };
  const entryAt = ({ offset }: XmlElement): Entry =>
    entry.offset === offset ? entry : (entry = { offset });

  const visit: Visit = (element, parents) => {
    const { name, attributes, text, offset } = element;
    const level = parents.length - (parents[1]?.name === 'automaton' ? 2 : 1);

    if (level === 1 && fields.includes(name as Field)) {
      const own = entryAt(parents.at(-1) as XmlElement);
      if ((own[name as Field] ?? text) !== text) own.repeated = name as Field;
      own[name as Field] = text;
      if (attributes?.has('literal')) own.literal = true;
    } else if (level !== 0 || isForJflapAlone(element, entry)) {
      return;
    } else if (name === 'transition' || name === 'shortcut') {
      entries.transitions.push(entryAt(element));
    } else if (name === 'state' || name === 'block') {
      const own = entryAt(element);
      own.id = attributes?.get('id');
      own.name = attributes?.get('name') ?? own.name;
      own.literal = attributes?.has('literal');
      own.block = name === 'block';
      checkSize(entries.states.push(own), 0);
    } else if (name === 'automaton') {
      entries.name = attributes?.get('name') ?? '';
      entries.role = attributes?.get('role');
    } else if (name === 'symbol') {
      checkSize(0, (entries.alphabet ??= []).push(text));
    } else if (name === 'expression') {
      entries.expression = { text, offset };
    } else if (name === 'type') {
      type = text.trim().toLowerCase();
      if (!['fa', 'moore', 're'].includes(type))
        throw new FliperamaError(problem('unsupported-kind', type, placeAt(offset)));
    }
  };

  function finish(): Entries {
    if (!type) throw new FliperamaError(problem('not-jflap'));
    const { expression = { text: '', offset: 0 } } = entries;
    return {
      ...entries,
      moore: type === 'moore',
      expression: type === 're' ? expression : undefined,
    };
  }
  return { visit, finish };
}

/** Whether our writer added it only for JFLAP's simulator. A loop that has been redirected counts. */
function isForJflapAlone({ attributes }: XmlElement, { from, to }: Entry): boolean {
  const added = attributes?.get('added');
  return added === 'detour' || (added === 'loop' && from === to);
}
