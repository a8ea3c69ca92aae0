import { folderWith, start } from '@fliperama/testing/cli';
import { lineOf, placesThat, sample } from '../testing/commands.ts';

const FOR_EVER = 'await new Promise(() => {});';
const playing = (code) => `export default (view, legal) => { ${code} };`;
const onWorker = (code) =>
  `import { isMainThread } from 'node:worker_threads';\nif (!isMainThread) ${code}\n${playing('return legal[0];')}`;

async function run(name, place, code, more = ['--json']) {
  const running = start([...lineOf(name, place, './mine.mjs'), ...more], {
    cwd: folderWith({ 'mine.mjs': code }),
    env: { FLIPERAMA_LOAD_SECONDS: '2' },
  });
  running.child.stdin.end();
  const { status, stdout, stderr } = await running.ended;
  expect(status).toBe(1);
  expect(stderr).toContain('mine.mjs');
  return { stderr, json: () => JSON.parse(stdout) };
}

test.concurrent.each(
  sample(
    placesThat('imports'),
    [
      [FOR_EVER, /never finishes loading/],
      [`setInterval(() => {}, 50); ${FOR_EVER}`, /not finished loading after 2 s/],
      ['process.exit(0);', /process.exit\(0\)/],
      [`setTimeout(() => process.exit(), 0); ${FOR_EVER}`, /process.exit\(\)/],
    ],
    2,
  ),
)('%s refuses as %s: %s', async (name, place, code, message) => {
  expect((await run(name, place, code)).json().error.message).toMatch(message);
});

test.concurrent.each([
  ['dive', playing('process.exit(0);'), /process.exit\(0\) \(mine.mjs:1\)/],
  ['dive simulate', playing('process.exit(0);'), /process.exit\(0\) \(mine.mjs:1\)/],
  ['dive simulate', onWorker(FOR_EVER), /finishe[sd] loading/],
  ['dive simulate', onWorker('process.exit(4);'), /process.exit\(4\) \(mine.mjs:2\)/],
])('%s blames the bot: %s', async (name, code, message) => {
  const { error } = (await run(name, '--players', code)).json();
  expect(error).toMatchObject({ code: 'bot-failed', message: expect.stringMatching(message) });
});

test.concurrent('a bot whose timer ends its worker is named, with no stack trace', async () => {
  const code = onWorker(`{ setTimeout(() => process.exit(2)); ${FOR_EVER} }`);
  const { stderr } = await run('dive simulate', '--players', code);
  expect(stderr).toMatch(/^error: .*mine.mjs, line 2: .*process.exit\(2\).*\n$/);
});

test.concurrent('a plan that calls process.exit is a failed strategy', async () => {
  const code = "export default { name: 'quitter', plan: () => process.exit(0) };";
  const { error } = (await run('elves attack', '--strategy', code)).json();
  expect(error.problems).toMatchObject([{ code: 'strategy-failed', line: 1 }]);
});

test.concurrent.each([
  ['dive', '--players'],
  ['elves attack', '--strategy'],
])('%s says in Portuguese that a module never loads', async (name, place) => {
  const { stderr } = await run(name, place, FOR_EVER, ['--lang', 'pt-BR']);
  expect(stderr).toContain('nunca termina de carregar');
});
