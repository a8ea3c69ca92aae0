import { parsePlayers } from './seats.ts';
import { startDive } from './setup.ts';

test.each([
  [{ players: [] }, 'player-count'],
  [{ players: [...'ABCDEFG'] }, 'player-count'],
  [{ players: 'Ana' }, 'not-a-list'],
  [{ players: ['Ana', ' '] }, 'missing-name'],
  [{ players: [7] }, 'missing-name'],
  [{ players: ['Ana', 'Ana '] }, 'repeated-name'],
  [{ players: ['bot:'] }, 'missing-name'],
  [{ rules: 'Board' }, 'unknown-rules'],
  [{ rules: 'board', players: ['Ana'] }, 'needs-company'],
  [{ air: 0 }, 'out-of-range'],
  [{ air: 61 }, 'out-of-range'],
  [{ seed: -1 }, 'out-of-range'],
  [{ script: { dice: [4] } }, 'out-of-range'],
  [{ script: { finds: [16] } }, 'out-of-range'],
  [{ script: { dice: 3 } }, 'not-a-list'],
])('%j is refused as %s', (options, code) => {
  expect(() => startDive(options)).toThrow(expect.objectContaining({ code }));
});

test.each([
  [' Ana , Bia', ['Ana', 'Bia']],
  ['bot:a,bot:a,bot:a#2,bot:a', ['bot:a', 'bot:a#3', 'bot:a#2', 'bot:a#4']],
  ['2', ['Coral', 'Marina']],
  ['__proto__,constructor', ['__proto__', 'constructor']],
])('%j names %j', (text, names) => {
  expect(parsePlayers(text)).toEqual(names);
});

test.each(['', '0', '7', '-1', '1.000', 'Ana,,Bia'])('%j names nobody', (text) => {
  expect(() => parsePlayers(text)).toThrow(/player/i);
});
