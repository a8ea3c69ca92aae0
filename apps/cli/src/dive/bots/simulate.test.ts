import { builtInBots } from '@fliperama/dive-core/bots';
import { fliperama, folderWith } from '@fliperama/testing/cli';

const cwd = folderWith({
  'mine.mjs': `console.log('hello');
    export default (view, legal, random) => legal[Math.floor(random() * legal.length)];`,
  'illegal.mjs': 'export default () => "fly";',
  'throws.mjs': 'export default () => { throw new Error("oops"); };',
  'rare.mjs': 'export default (view, legal) => (view.seat && view.air === 3 ? null : legal[0]);',
  'broken.mjs': 'export default (;',
  'empty.mjs': 'export const bot = 1;',
});
const simulate = (flags) => fliperama(`dive simulate --games 60 --seed 7 ${flags}`, { cwd });

test('your own bot plays on any number of workers, with one result', () => {
  const flags = '--players bot:./mine.mjs,bot:greedy --rules board --json --workers';
  const [one, three] = [1, 3].map((workers) => simulate(`${flags} ${workers}`).json);
  expect(one).toMatchObject({ games: 60, seed: 7, rules: 'board' });
  expect(one.players.map(({ name }) => name)).toEqual(['bot:./mine.mjs', 'bot:greedy']);
  expect(three).toEqual(one);
});

test('the report has intervals, its way of counting and histograms', () => {
  expect(simulate('').stdout).toMatch(/%–.*%\)[^]*split the win[^]*Scores of bot:greedy[^]*█/);
});

test('the Portuguese report names the rules in Portuguese', () => {
  expect(simulate('--lang pt-BR').stdout).toMatch(/^60 partidas · regras clássicas/);
});

test('the game in which a bot failed can be repeated alone', () => {
  const { stderr } = simulate('--players bot:./rare.mjs,bot:careful --workers 1');
  const [flags] = /--players .*/.exec(stderr);
  expect(flags).toMatch(/^--players bot:careful,bot:\.\/rare\.mjs --seed \d\d+ --games 1$/);
  expect(fliperama(`dive simulate ${flags}`, { cwd }).stderr).toBe(stderr);
});

test.each([
  ['bot:./illegal.mjs', /bot:\.\/illegal\.mjs answered "fly".* seed 7\./],
  ['bot:./throws.mjs', /bot:\.\/throws\.mjs .* seed 7: oops \(throws\.mjs:1\)/],
  ['bot:./broken.mjs', /bot:\.\/broken\.mjs .* seed 7: Unexpected token/],
  ['bot:./empty.mjs', /bot:\.\/empty\.mjs .* seed 7: its default export/],
  ['bot:./missing.mjs', /bot:\.\/missing\.mjs: There is no such file/],
  ['bot:optimal,bot:careful --rules board', /only the classic rules/],
  ['Ana,bot:careful', /"Ana" is not a bot/],
])('%s is reported', (players, message) => {
  const { status, stderr } = simulate(`--workers 1 --players ${players}`);
  expect([status, stderr]).toEqual([1, expect.stringMatching(message)]);
});

test.each(['dive', 'dive simulate'])('the help of %s names every built-in bot', (command) => {
  const { stdout } = fliperama(`${command} --help`);
  for (const bot of builtInBots()) expect(stdout).toContain(bot);
});
