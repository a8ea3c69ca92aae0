/** Positions and whole games for tests. */
import fc from 'fast-check';
import { legalActions, play, startDive } from '../index.ts';
import { parseAnswer } from '../words/index.ts';

/** A game with these divers, waiting on `phase`, whose next draws are `dice` and `finds`. */
export function position(divers, { phase = 'hunt', air = 25, dice = [1, 1], finds = [] } = {}) {
  const { state } = startDive({ players: [...'ABCDEF'].slice(0, divers.length) });
  return {
    ...state,
    air,
    phase: typeof phase === 'string' ? { type: phase } : phase,
    divers: state.divers.map((diver, seat) => ({ ...diver, depth: 5, ...divers[seat] })),
    luck: { ...state.luck, script: { dice, finds }, diceDrawn: 0 },
  };
}

/** Plays typed answers, and returns the last state with all their events. */
export function answer(state, ...answers) {
  const events = [];
  for (const text of answers) {
    const step = play(state, parseAnswer(text, state));
    events.push(...step.events);
    state = step.state;
  }
  return { state, events };
}

/** Any game, as the list of its steps. Most reach their end. */
export const anyGame = fc
  .record({
    count: fc.integer({ min: 1, max: 6 }),
    air: fc.integer({ min: 1, max: 60 }),
    seed: fc.nat(),
    picks: fc.array(fc.nat(59), { minLength: 200, maxLength: 200 }),
  })
  .map(({ count, air, seed, picks }) => {
    const steps = [startDive({ players: [...'ABCDEF'].slice(0, count), air, seed })];
    for (const pick of picks) {
      const { state } = steps.at(-1);
      const legal = legalActions(state);
      // Leaning to the first option makes divers go deep and fill their hands.
      if (legal.length > 0) steps.push(play(state, legal[pick < 30 ? 0 : pick % legal.length]));
    }
    return steps;
  });
