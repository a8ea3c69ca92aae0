/** Small signs that every view shows alike. */
import { botOf } from '../game/seats.ts';
import type { DiveView, Diver } from '../game/state.ts';
import { worth } from '../game/treasure.ts';

/** One narrow character for each diver: initials if people's all differ, and else seat numbers. */
export function badges({ divers }: DiveView): string[] {
  const initials = divers.map(({ name }) =>
    (botOf(name) ?? name).charAt(0).normalize('NFD').charAt(0).toUpperCase(),
  );
  // Bots give way: to B, or else to any letter that is free.
  divers.forEach(({ name }, seat) => {
    if (botOf(name) === undefined) return;
    const taken = initials.filter((_, other) => other < seat || !botOf(divers[other]?.name ?? ''));
    const letters = [...`${initials[seat]}BXYZWV`];
    initials[seat] = letters.find((it) => /[A-Z]/.test(it) && !taken.includes(it)) ?? '';
  });
  const usable = new Set(initials.filter((initial) => /^[A-Z]$/.test(initial)));
  return usable.size === divers.length ? initials : divers.map((_, seat) => String(seat + 1));
}

/** Whether the gauge should warn. */
export function isAirLow({ air, tank }: DiveView): boolean {
  return air <= tank / 3;
}

/** A score dive by dive, with a cross for a drowning: `12 + × + 5`. */
export function scoreSum({ hauls }: Diver): string {
  return hauls.map((haul) => (haul ? worth(haul) : '×')).join(' + ');
}

/** How long a bot waits, in milliseconds, so that this many new events can be read. */
export function readingTime(events: number): number {
  return Math.min(450 + 220 * events, 6000);
}
