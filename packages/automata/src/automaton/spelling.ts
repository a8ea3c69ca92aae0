/** Cuts a text into labels, for an automaton whose labels may be several characters long. */
import type { Automaton } from './automaton.ts';

/** The labels read on the way to a state, last first. */
type Trail = readonly [label: string, earlier: Trail] | undefined;

/**
 * The labels that spell `text` along a path from the start. Of several paths it takes one that
 * accepts. If none reads the whole text, it takes the longest, and the rest follows as characters.
 */
export function cutIntoLabels(automaton: Automaton, text: string): string[] {
  const { states, start, alphabet, table } = automaton;
  // For each position in the text, the states in which some path stands there.
  const reached = new Map([[0, new Map<number, Trail>([[start, undefined]])]]);
  let end = 0;
  for (let at = 0; at <= end; at++) {
    for (const [state, trail] of reached.get(at) ?? []) {
      for (const [column, label] of alphabet.entries()) {
        const target = table[state * alphabet.length + column] as number;
        if (!states[target] || !text.startsWith(label, at)) continue;
        const next = at + label.length;
        reached.set(next, (reached.get(next) ?? new Map()).set(target, [label, trail]));
        end = Math.max(end, next);
      }
    }
    if (at < end) reached.delete(at);
  }
  const ends = [...(reached.get(end) ?? [])];
  const best = ends.find(([state]) => states[state]?.accepting) ?? ends[0];
  const labels: string[] = [];
  for (let trail = best?.[1]; trail; trail = trail[1]) labels.push(trail[0]);
  return [...labels.reverse(), ...text.slice(end)];
}

/** Whether a label is longer than one character. */
export const isWord = (label: string): boolean => !/^.?$/su.test(label);
