/** A canonical text for a ghost's behaviour. */
import * as classroom from '@fliperama/classroom';
import { minimize } from '../analysis/index.ts';
import type { Automaton } from '../ghosts/automaton.ts';
import { roleOf } from '../ghosts/dialect.ts';
import { signals } from '../ghosts/vocabulary.ts';

/** Equal for two ghosts exactly if they are equivalent. */
export function fingerprint(ghost: Automaton): string {
  return classroom.fingerprint(minimize(ghost, 'ghost'), roleOf('ghost'), signals);
}
