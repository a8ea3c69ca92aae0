/** Picks the states and transitions out of a JFLAP 8 file, where each part is a `<structure type>`. */
import { FliperamaError, type Place } from '@fliperama/common';
import { checkSize } from '../../automaton/limits.ts';
import { jflapProblem as problem } from '../../problems.ts';
import { idOf, type Entries, type Entry, type EntryReader } from './entries.ts';
import type { Visit, XmlElement } from './xml.ts';

/** They wrap a machine, and hold its drawing. */
const wrappers = ['editor_panel', 'transition_graph', 'block_tm_graph'];
const readable = ['fsa', 'moore_machine', 'regex'];
/** What JFLAP 7 calls the kinds that we refuse. */
const olderNames = new Map([
  ['mealy_machine', 'mealy'],
  ['block_tm', 'turingbb'],
  ['l_system', 'lsystem'],
]);

const typeOf = (element?: XmlElement): string =>
  (element?.name === 'structure' && element.attributes?.get('type')) || (element?.name ?? '');

/** Lists the entries. The parts come in any order, and tell of a state by its id. */
export function version8Reader(placeAt: (offset: number) => Place): EntryReader {
  const entries: Entries = { name: '', moore: false, states: [], transitions: [] };
  const alphabet = new Set<string>();
  /** What the other parts say about a state, by its id. */
  const details = new Map<string, Partial<Entry>>();
  let kind: string | undefined;
  // The texts read since the last entry ended.
  let fields: Partial<Entry> = {};

  function describe(id: string | undefined, more: Partial<Entry>): void {
    details.set(idOf(id), { ...details.get(idOf(id)), ...more });
  }

  const visit: Visit = (element, parents) => {
    const { text, offset } = element;
    if (kind === undefined) {
      const machine = [...parents, element].find(
        (it) => it.name === 'structure' && !wrappers.includes(typeOf(it)),
      );
      kind = machine && typeOf(machine);
      if (machine && kind !== undefined && !readable.includes(kind)) {
        const type = olderNames.get(kind) ?? kind;
        throw new FliperamaError(problem('unsupported-kind', type, placeAt(machine.offset)));
      }
    }
    const name = typeOf(element);
    const parent = typeOf(parents.at(-1));
    const { id, x, y, output } = fields;
    if (parent === 'input_alph') checkSize(0, alphabet.add(text).size);
    else if (name === 'exp') entries.expression ??= { text, offset };
    else if (name === 'id' && (parent === 'from' || parent === 'to')) fields[parent] = text;
    else if (name === 'state' && parent === 'state_point') fields.id = text;
    else if (name === 'input') fields.read = text;
    else if (name === 'id' || name === 'name' || name === 'output') fields[name] = text;
    else if (name === 'x' || name === 'y') fields[name] = text;
    else if (/_(set|states?|map)$/.test(parent)) {
      const { from, to, read } = fields;
      if (parent === 'state_set')
        checkSize(entries.states.push({ id, name: fields.name, offset }), 0);
      else if (parent === 'transition_set') entries.transitions.push({ from, to, read, offset });
      else if (parent === 'start_state' && id !== undefined) describe(id, { initial: '' });
      else if (parent === 'final_states') describe(id, { final: '' });
      else if (parent === 'output_set') describe(id, { output });
      else if (parent === 'state_point_map') describe(id, { x, y });
      fields = {};
    }
  };

  function finish(): Entries {
    if (kind === undefined) throw new FliperamaError(problem('not-jflap'));
    if (kind === 'regex') entries.expression ??= { text: '', offset: 0 };
    const states = entries.states.map((state) => ({ ...state, ...details.get(idOf(state.id)) }));
    return { ...entries, states, moore: kind === 'moore_machine', alphabet: [...alphabet] };
  }
  return { visit, finish };
}
