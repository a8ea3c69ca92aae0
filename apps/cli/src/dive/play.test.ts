import { fliperama } from '@fliperama/testing/cli';

const dive = (flags, input = '') => fliperama(`dive --seed 7 ${flags}`, { input });

test('with no input, --json shows the first choice', () => {
  const { status, json } = dive('--players Ana,Bia --air 9 --json');
  expect(status).toBe(0);
  expect(json).toMatchObject({
    over: false,
    air: 9,
    seed: 7,
    legal: ['search', 'pass'],
    divers: [{ name: 'Ana' }, { name: 'Bia', depth: 0 }],
  });
  expect(json.events.map(({ type }) => type)).toEqual(['turn-began', 'breathed', 'swam']);
  expect(json).not.toHaveProperty('luck');
});

test('numbers, either language and Windows line ends give the same game', () => {
  const { stdout } = dive('--json', 'search\nkeep\nback\n');
  expect(JSON.parse(stdout).events).toContainEqual({ type: 'turned-back', seat: 0 });
  expect(dive('--json', '1\n1\n2').stdout).toBe(stdout);
  expect(dive('--json --lang pt-BR', '\ufeffProcurar\r\n\r\n guardar\r\nvoltar\r\n').stdout).toBe(
    stdout,
  );
});

test.each([
  ['hints', 1, { code: 'no-undo', line: 3 }],
  ['undo', 1, { code: 'no-hints', line: 2 }],
  ['some', 2, { code: 'unknown-assist' }],
])('--assist %s refuses what it does not give', (level, exit, problem) => {
  const { status, json } = dive(`--assist ${level} --json`, 'search\nhint\nundo\n');
  expect([status, json.error.problems]).toMatchObject([exit, [problem]]);
});

test('a lost game is a success, and lines after its end are ignored', () => {
  const { status, stdout } = dive('--air 2', '1\n'.repeat(50));
  expect(status).toBe(0);
  expect(stdout).toMatch(/Rolls \d\+\d[^]*Air 0\/2[^]*Nobody made it back.\n$/);
});

test('an illegal answer exits 1 with its line and the legal ones', () => {
  const { status, stderr, json } = dive('--json', 'search\n\nback\n');
  expect(status).toBe(1);
  expect(stderr).toMatch(/line 3: "back".*keep, leave/);
  expect(json.error).toMatchObject({ code: 'illegal-answer', problems: [{ line: 3 }] });
});

test.each([
  ['--air 61', '1 to 60'],
  ['--players a,b,c,d,e,f,g', '1 to 6'],
  ['--rules house', 'classic or board'],
  ['--rules board --players Ana', '2 to 6'],
  ['--save -', 'name of a file'],
  ['--players Ana,Ana', '"Ana"'],
])('%s is wrong usage', (flags, cause) => {
  expect(dive(flags)).toMatchObject({ status: 2, stderr: expect.stringContaining(cause) });
});

test('a name cannot command the terminal', () => {
  const { stdout } = dive('--players A\x1b[2Jna');
  expect(stdout).toContain('A\ufffd[2Jna');
  expect(stdout).not.toContain('\x1b');
});

test.each(['classic', 'board'])('bots play a whole %s game with no input', (rules) => {
  const { json } = dive(`--rules ${rules} --players bot:careful,bot:random,bot:careful --json`);
  expect(json).toMatchObject({ over: true, rules, legal: [] });
  expect(json.divers[2].name).toBe('bot:careful#2');
});

test('undo goes back past a bot’s moves, and the same answer meets the same dice', () => {
  const flags = '--rules board --players Ana,bot:random --json';
  const { stdout } = dive(flags, 'take\n');
  expect(dive(flags, 'pass\nundo\ntake\n').stdout).toBe(stdout);
  expect(dive(flags, '\nundo').json.error).toMatchObject({
    code: 'nothing-to-undo',
    problems: [{ line: 2 }],
  });
});

test.each([
  ['Ana', true],
  ['Ana,Bia', false],
])('a hint for %s is exact: %s', (players, exact) => {
  expect(dive(`--players ${players} --air 5 --json`, 'hint').json.hints).toMatchObject({
    exact,
    actions: [{ action: 'search' }, { action: 'pass' }],
  });
});

test('bots go by their names in the story', () => {
  const { stdout } = dive('--players bot:greedy,bot:greedy --air 3');
  expect(stdout).toContain('Greedy bot 2: ');
  expect(stdout).not.toContain('bot:g');
});
