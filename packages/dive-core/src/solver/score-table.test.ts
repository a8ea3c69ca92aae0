import fc from 'fast-check';
import { destination } from '../turn/swim.ts';
import { ROLLS, chanceOf } from './position.ts';
import { ScoreTable } from './score-table.ts';

const sum = (values) => values.reduce((total, value) => total + value, 0);

test('every cell is the best that one plain turn, with nothing skipped, makes of the cells after it', () => {
  const table = new ScoreTable();
  const hunt = (at) => {
    const { depth, cargo, returning } = at;
    if (depth === 0) return sum(cargo);
    const holding = (held) => table.scoreOf({ ...at, cargo: held });
    const without = cargo.map((_, index) => cargo.toSpliced(index, 1));
    const finds = [0, 1, 2, 3].map((offset) => {
      const find = 4 * Math.floor((depth - 1) / 8) + offset;
      const rooms = cargo.length < 4 ? [cargo] : without;
      return Math.max(holding(cargo), ...rooms.map((held) => holding([...held, find])));
    });
    return Math.max(
      sum(finds) / 4,
      ...(returning && cargo.length === 1 ? [] : without).map(holding),
    );
  };
  const swim = ({ air, depth, cargo }, returning) => {
    const left = { air: Math.max(0, air - cargo.length), returning, cargo };
    const to = (roll) => destination(depth, returning, roll, cargo.length);
    return sum(ROLLS.map((roll) => chanceOf(roll) * hunt({ ...left, depth: to(roll) })));
  };
  const anyTurn = fc.record({
    air: fc.integer({ min: 1, max: 16 }),
    depth: fc.integer({ min: 1, max: 32 }),
    returning: fc.boolean(),
    cargo: fc.array(fc.nat(15), { maxLength: 4 }),
  });
  fc.assert(
    fc.property(anyTurn, (turn) => {
      const loaded = turn.cargo.length > 0;
      const at = { ...turn, returning: turn.returning && loaded };
      const best = Math.max(swim(at, at.returning), loaded ? swim(at, true) : 0);
      expect(table.scoreOf(at)).toBeCloseTo(best, 11);
    }),
    { numRuns: 500 },
  );
});
