import { startDive } from '../index.ts';
import { answer } from '../testing/games.ts';

const rolls = ({ events }) => events.flatMap((event) => event.dice ?? []);
const answers = ['search', 'keep', 'down', 'search', 'keep', 'down', 'pass', 'back'];

test('the nine rolls are equally likely, even from neighbouring seeds', () => {
  const counts = {};
  for (let seed = 0; seed < 9000; seed++) {
    const roll = rolls(startDive({ seed })).join('');
    counts[roll] = (counts[roll] ?? 0) + 1;
  }
  expect(Object.keys(counts)).toEqual(['11', '12', '13', '21', '22', '23', '31', '32', '33']);
  for (const count of Object.values(counts)) expect(Math.abs(count - 1000)).toBeLessThan(110);
});

test('choosing differently meets the same dice', () => {
  const { state } = startDive({ seed: 5 });
  const searching = answer(state, 'search', 'leave', 'search', 'leave', 'search', 'leave');
  expect(rolls(searching)).toEqual(rolls(answer(state, 'pass', 'pass', 'pass')));
});

test('the draws in the events replay a game under any seed', () => {
  const start = startDive({ seed: 11 });
  const game = answer(start.state, ...answers);
  const finds = game.events.filter(({ type }) => type === 'found').map(({ value }) => value);
  const script = { dice: [...rolls(start), ...rolls(game)], finds };
  expect(answer(startDive({ seed: 12, script }).state, ...answers).events).toEqual(game.events);
  expect(answer(startDive({ seed: 12 }).state, ...answers).events).not.toEqual(game.events);
});

test('a scripted find has to suit its depth', () => {
  const { state } = startDive({ script: { dice: [1, 1], finds: [9] } });
  expect(() => answer(state, 'search')).toThrow('finds 9 at depth 2, where finds are worth 0 to 3');
});
