import {
  contentsOf,
  describeOnTerminal,
  fliperama,
  folderWith,
  startOnTerminal,
} from '@fliperama/testing/cli';

const run = (line, cwd = folderWith()) => fliperama(`pacman ${line}`, { cwd });

test('a search gives one ghost on any number of workers, with the grader’s figures', () => {
  const line = 'search --states 3 --goal both --maze compact --tries 40 --out found.jff --json';
  const cwd = folderWith();
  const other = folderWith();
  const { json } = run(`${line} --workers 1`, cwd);
  expect(json).toMatchObject({ tried: 40, stopped: false, par: null });
  expect(run(`${line} --workers 3`, other).json).toEqual(json);
  expect(contentsOf(other)).toEqual(contentsOf(cwd));
  const { states, blindSpots, catchRate } = json;
  const [row] = run('grade found.jff --maze compact --workers 1 --json', cwd).json.results;
  expect(row).toMatchObject({ states, minimalStates: states, blindSpots, catchRate });
});

// All of them take minutes.
test('a champion’s command finds it again, and its name serves as a ghost', () => {
  const { champions } = run('champions --json').json;
  const chosen = champions.slice(0, process.env.FLIPERAMA_TEST_ALL ? undefined : 1);
  expect(chosen).not.toEqual([]);
  for (const { name, command, blindSpots } of chosen) {
    const cwd = folderWith();
    for (const line of command.split(' && ')) fliperama(line.replace('fliperama ', ''), { cwd });
    expect(contentsOf(cwd)[`${name}.json`]).toBe(fliperama(`automaton convert ${name}`).stdout);
    const [row] = run(`grade ${name}.json --games 1 --workers 1 --json`, cwd).json.results;
    expect(row).toMatchObject({ blindSpots, behavesAs: name });
    expect(run(`blind-spots ${name} --json`).json.safeTiles).toHaveLength(blindSpots);
  }
});

describeOnTerminal('a search on a terminal', () => {
  test('shows its progress, and keeps the best ghost so far at Ctrl-C', async () => {
    const cwd = folderWith();
    const line = 'pacman search --states 2 --goal blind-spots --tries 100000000 --out kept.json';
    const terminal = startOnTerminal(line, { cwd });
    await terminal.shows(/Searching.*0%/);
    terminal.type('\x03');
    const { status, sent } = await terminal.ended;
    expect([status, sent]).toEqual([130, expect.stringMatching(/Stopped[^]*saved as kept.json/)]);
    const { safeTiles } = run('blind-spots kept.json --json', cwd).json;
    expect(sent).toContain(` ${safeTiles.length} of 316 tiles`);
  });
});

test.each([
  ['--states 4 --out mine.json', 1, /mine.json: This file exists already.*--force/],
  ['--states 4 --out found.svg', 2, /\.json or \.jff/],
  ['--states 3 --from red --out found.json', 1, /needs 4 states/],
  ['--out found.json --lang pt-BR', 2, /falta a opção '--states/],
])('search %s is refused before the work', (flags, exit, message) => {
  const files = { 'mine.json': '{ "format": 1, "start": "a", "states": { "a": {} } }' };
  const cwd = folderWith(files);
  const { status, stderr } = run(`search --goal both --tries 100000000 ${flags}`, cwd);
  expect([status, stderr, contentsOf(cwd)]).toEqual([exit, expect.stringMatching(message), files]);
});
