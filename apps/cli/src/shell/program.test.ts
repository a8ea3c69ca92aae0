import { fliperama } from '@fliperama/testing/cli';

/** Every command line that leads to a help page, found from the help pages themselves. */
function helpPages(command = '') {
  const { stdout } = fliperama(`${command} --help`);
  const listed = stdout.split('Commands:')[1]?.split('\n\n')[0] ?? '';
  const children = Array.from(listed.matchAll(/^ {2}(?!help)([a-z-]+)/gm), ([, name]) => name);
  return [[command, stdout], ...children.flatMap((name) => helpPages(`${command} ${name}`))];
}

test('away from a terminal, the bare command prints its help', () => {
  expect(fliperama('')).toMatchObject({
    status: 0,
    stdout: expect.stringMatching(/^Usage: fliperama/),
  });
});

test('every command has help with an example', () => {
  const pages = helpPages();
  expect(pages.map(([command]) => command)).toContain(' elves attack');
  expect(pages.filter(([, page]) => !/Examples:\n {2}fliperama \w/.test(page))).toEqual([]);
});

test.each([
  ['--help', { LC_ALL: 'pt_BR.UTF-8' }, /^Uso:/],
  ['--help --lang pt-BR', {}, /^Uso:/],
  ['--lang=en --help', { LC_ALL: 'pt_BR.UTF-8' }, /^Usage:/],
])('%s under %j', (args, env, expected) => {
  expect(fliperama(args, { env }).stdout).toMatch(expected);
});

test.each([
  ['dve', /unknown command 'dve'.*dive/],
  ['dive --nope --lang pt-BR', /opção desconhecida '--nope'/],
  ['dive --seed x', /whole number from 0 to 4294967295/],
  ['dive --lang fr', /en, pt-BR/],
])('%s is wrong usage', (args, message) => {
  expect(fliperama(args)).toMatchObject({
    status: 2,
    stdout: '',
    stderr: expect.stringMatching(message),
  });
});

test('under --json a failure is one document, whose codes do not change with the language', () => {
  const { status, json } = fliperama('elves attack --army nowhere.csv --json --lang pt-BR');
  expect(status).toBe(1);
  expect(json.error).toEqual({
    code: 'not-found',
    message: expect.stringContaining('nowhere.csv'),
    problems: [{ code: 'not-found', message: expect.any(String), file: 'nowhere.csv' }],
  });
});
