/** Small signs that every view shows alike. */
import type { DiveView } from '../game/state.ts';

/** One narrow character for each diver: initials if they all differ, and else seat numbers. */
export function badges({ divers }: DiveView): string[] {
  const initials = divers.map(({ name }) => name.normalize('NFD').charAt(0).toUpperCase());
  const usable = new Set(initials.filter((initial) => /^[A-Z]$/.test(initial)));
  return usable.size === divers.length ? initials : divers.map((_, seat) => String(seat + 1));
}

/** Whether the gauge should warn. */
export function isAirLow({ air, tank }: DiveView): boolean {
  return air <= tank / 3;
}
