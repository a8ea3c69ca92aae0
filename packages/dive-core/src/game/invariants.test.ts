import { FliperamaError } from '@fliperama/common';
import fc from 'fast-check';
import { legalActions, play, publicView } from '../index.ts';
import { anyGame } from '../testing/games.ts';

test('air, depth and cargo stay in range, and the game waits only on a real choice', () => {
  fc.assert(
    fc.property(anyGame, (steps) =>
      steps.every(({ state }, index) => {
        const airBefore = steps[index - 1]?.state.air ?? state.tank;
        const options = legalActions(state).length;
        const sound = ({ status, depth, cargo, score }) =>
          depth >= 0 &&
          depth <= 32 &&
          cargo.length <= 4 &&
          (status !== 'returning' || (cargo.length > 0 && depth > 0)) &&
          score === (status === 'aboard' ? cargo.reduce((a, b) => a + b) : 0);
        return (
          state.air >= 0 &&
          state.air <= airBefore &&
          state.divers.every(sound) &&
          (state.phase.type === 'over' ? options === 0 : options >= 2)
        );
      }),
    ),
  );
});

test('exactly the listed actions are taken, and none changes the state that it was given', () => {
  const anyAction = fc.oneof(
    {
      weight: 3,
      arbitrary: fc.record({
        type: fc.constantFrom('down', 'back', 'search', 'pass', 'keep', 'leave'),
      }),
    },
    {
      weight: 3,
      arbitrary: fc.record({
        type: fc.constantFrom('drop', 'swap'),
        index: fc.constantFrom(-1, 0, 0.5, 1, 2, 3, 4, '0'),
      }),
    },
    {
      weight: 1,
      arbitrary: fc.constantFrom(
        null,
        undefined,
        'pass',
        {},
        { type: '__proto__' },
        { type: 'drop' },
      ),
    },
  );
  fc.assert(
    fc.property(anyGame, fc.nat(), fc.array(anyAction, { minLength: 10 }), (steps, at, actions) => {
      const { state } = steps[at % steps.length];
      const before = JSON.stringify(state);
      const listed = legalActions(state).map((action) => JSON.stringify(action));
      for (const action of actions) {
        if (listed.includes(JSON.stringify(action)))
          expect(play(state, action).events).not.toEqual([]);
        else expect(() => play(state, action)).toThrow(FliperamaError);
      }
      expect(JSON.stringify(state)).toBe(before);
    }),
  );
});

test('a state goes on alike after a trip through JSON', () => {
  fc.assert(
    fc.property(anyGame, fc.nat(), (steps, at) => {
      const { state } = steps[at % steps.length];
      for (const action of legalActions(state)) {
        expect(play(JSON.parse(JSON.stringify(state)), action)).toEqual(play(state, action));
      }
    }),
  );
});

test('the public view is all but the luck', () => {
  fc.assert(
    fc.property(anyGame, (steps) => {
      const { state } = steps.at(-1);
      expect(publicView(state)).toEqual({ ...state, luck: undefined });
    }),
  );
});
