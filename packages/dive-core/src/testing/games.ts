/** Positions and whole games for tests. */
import { Random } from '@fliperama/common';
import fc from 'fast-check';
import { DiveRecord, legalActions, play, startDive } from '../index.ts';
import { parseAnswer } from '../text/index.ts';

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

/** A position under board rules. `trail` is the whole one unless given, and `blanks` are depths on it. */
export function boardPosition(divers, { trail, blanks = [], dive = 1, ...options } = {}) {
  const stacks = trail ?? startDive({ rules: 'board' }).state.trail;
  return {
    ...position(divers, options),
    rules: 'board',
    dive,
    trail: stacks.map((stack, place) => (blanks.includes(place + 1) ? [] : stack)),
  };
}

/** Plays at random to the end, or for `limit` actions. */
export function playOut(options, limit = 5000) {
  const record = new DiveRecord(options);
  const random = new Random(options.seed);
  while (record.state.phase.type !== 'over' && record.actions.length < limit) {
    record.play(random.pick(legalActions(record.state)));
  }
  return record;
}

/** The options of any game under these rules, with a person in the first seat. */
export const anyOptions = (...rules) =>
  fc.record({
    rules: fc.constantFrom(...rules),
    players: fc
      .integer({ min: 2, max: 6 })
      .map((count) => ['__proto__', 'bot:a', 'É "海"', 'bot:a', 'E', 'F'].slice(0, count)),
    air: fc.integer({ min: 1, max: 60 }),
    seed: fc.nat(),
  });
