/** A champion's name serves wherever a built-in ghost's does. */
import { namedAutomaton } from '../exercises/built-in.ts';
import type { Automaton } from '../ghosts/automaton.ts';
import { champions } from './champions.ts';

/** The built-in automaton or the champion of this name, if there is one. */
export function namedGhost(name: string): Automaton | undefined {
  return namedAutomaton(name) ?? champions.find((champion) => champion.name === name)?.ghost;
}
