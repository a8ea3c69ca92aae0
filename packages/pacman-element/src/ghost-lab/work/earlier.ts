/** Decides what joins the list of earlier work when another ghost takes its place. */
import { makeStoredWork, type EarlierWork } from '@fliperama/automata/editing';
import type { Draft } from '@fliperama/pacman-dfa';
import { layOut } from '@fliperama/pacman-dfa/layout';
import { builtInDraft } from './sources.ts';

const MOST_KEPT = 20;
/** In characters. Beyond the newest, the list must leave room in the storage for the work in hand. */
const MOST_TEXT = 1_000_000;

const textOf = (draft: Draft): string => makeStoredWork({ draft });

/** Whether the two would be stored alike. */
export const isSameDraft = (one: Draft, other: Draft): boolean => textOf(one) === textOf(other);

/** The list with `replaced` at its head, unless that is blank or can be had some other way. */
export function setAside(
  earlier: readonly EarlierWork[],
  replaced: Draft,
  successor: Draft,
): readonly EarlierWork[] {
  const builtIn = builtInDraft(replaced.name);
  const copies = [successor, builtIn && layOut(builtIn), ...earlier.map(({ draft }) => draft)];
  const text = textOf(replaced);
  if (replaced.states.length === 0 || copies.some((it) => it && textOf(it) === text))
    return earlier;
  let room = MOST_TEXT;
  const older = earlier.filter(({ draft }) => (room -= textOf(draft).length) >= 0);
  return [{ draft: replaced, time: Date.now() }, ...older].slice(0, MOST_KEPT);
}
