/** Picks the states and transitions out of a JFLAP file, and refuses other kinds of file. */
import { FliperamaError, type Place } from '@fliperama/common';
import { checkSize } from '../../automaton/limits.ts';
import { jflapProblem as problem } from '../../problems.ts';
import { walkXml, type XmlElement } from './xml.ts';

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
}

/** Lists the entries, which lie in `<automaton>` or, before JFLAP 6, in `<structure>` itself. */
export function readEntries(xml: string, placeAt: (offset: number) => Place): Entries {
  const entries: Entries = { name: '', moore: false, states: [], transitions: [] };
  let typed = false;
  let entry: Entry = { offset: -1 };
  const entryAt = ({ offset }: XmlElement): Entry =>
    entry.offset === offset ? entry : (entry = { offset });

  walkXml(xml, placeAt, (element, parents) => {
    const { name, attributes, text } = element;
    const root = parents[0] ?? element;
    if (root.name !== 'structure') throw new FliperamaError(problem('not-jflap'));
    if (root.attributes?.has('type')) {
      throw new FliperamaError(problem('unsupported-version', placeAt(root.offset)));
    }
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
    } else if (name === 'type') {
      const type = text.trim().toLowerCase();
      entries.moore = type === 'moore';
      typed = type === 'fa' || entries.moore;
      if (!typed)
        throw new FliperamaError(problem('unsupported-kind', type, placeAt(element.offset)));
    }
  });
  if (!typed) throw new FliperamaError(problem('not-jflap'));
  return entries;
}

/** Whether our writer added it only for JFLAP's simulator. A loop that has been redirected counts. */
function isForJflapAlone({ attributes }: XmlElement, { from, to }: Entry): boolean {
  const added = attributes?.get('added');
  return added === 'detour' || (added === 'loop' && from === to);
}
