import fc from 'fast-check';
import { Random } from '@fliperama/common';
import { legalActions, play, startDive } from '../index.ts';
import { heuristicMove } from './heuristic.ts';
import { imagine, playOut } from './playout.ts';

test('a playout in place ends as the plain game does, and leaves its future untouched', () => {
  const games = [fc.constantFrom('classic', 'board'), fc.nat(), fc.nat(60), fc.nat(3)];
  fc.assert(
    fc.property(...games, (rules, seed, moves, more) => {
      const random = new Random(seed);
      let { state } = startDive({ rules, seed, players: [...'ABCDE'.slice(0, 2 + more)] });
      for (let left = moves; left > 0; left--) {
        const next = play(state, random.pick(legalActions(state))).state;
        if (next.phase.type !== 'over') state = next;
      }
      const future = imagine(state, () => random.int(0, 999) / 1000);
      const before = JSON.stringify(future);
      const action = random.pick(legalActions(state));
      let plain = play(future.state, action).state;
      let work = 1;
      for (; plain.phase.type !== 'over' && plain.dive === state.dive; work++)
        plain = play(plain, heuristicMove(plain, future.cautions[plain.seat])).state;
      const { score, hauls } = plain.divers[state.seat];
      const home = hauls[state.dive - 1] !== null;
      expect(playOut(future, action)).toMatchObject({ score, home, work });
      expect(JSON.stringify(future)).toBe(before);
    }),
  );
});
