import { describeOnLinux, start } from '@fliperama/testing/cli';
import { execFileSync } from 'node:child_process';
import { open } from 'node:fs/promises';
import { join } from 'node:path';
import { contentsOf, sample, soundFolder } from '../testing/commands.ts';

const LOOP = 'console.log("looping"); for (;;);';
const FILES = {
  out: 'precious',
  'endless.csv': 'name,kind,arrows,count\nElf,green,1000000,20000',
  'looping-bot.mjs': `export default () => { ${LOOP} };`,
  'looping-plan.mjs': `export default { name: 'loop', plan() { ${LOOP} } };`,
  'looping-module.mjs': LOOP,
};
const SIGNALS = [
  ['SIGINT', 130],
  ['SIGTERM', 143],
  ['SIGHUP', 129],
];
/** Starting takes a fraction of this much processor time. */
const busy = (run) => run.works(0.6);
const looping = (run) => run.says(/looping/);

// A signal that went unheeded would let the work print its result, or run until it is killed.
describeOnLinux('a signal in the middle of long work', () => {
  test.concurrent.each(
    sample(
      [
        ['dive solve --air 60', (run) => run.works(0.3)],
        ['dive simulate --games 1000000000', busy],
        ['dive --players bot:./looping-bot.mjs', looping],
        ['dive simulate --players bot:./looping-bot.mjs', looping],
        ['dive --players bot:./looping-module.mjs', looping],
        ['pacman simulate --games 1000000 --threads inline --record out', busy],
        ['pacman simulate --games 1000000 --record out', busy],
        ['pacman grade --games 100000 --csv out', busy],
        ['elves attack --army endless.csv --horde 100000 --log out', busy],
        ['elves campaign --army endless.csv --horde 100000 --save-army out', busy],
        ['elves compare --army endless.csv --horde 100000', busy],
        ['elves campaign --strategy looping-plan.mjs --log out', looping],
        ['elves compare --strategy looping-plan.mjs', looping],
      ],
      SIGNALS,
    ),
  )('%s, when %p, stops at %s', async (line, underWay, signal, status) => {
    const cwd = soundFolder(FILES);
    const before = contentsOf(cwd);
    const run = start(`${line} --json`, { cwd });
    await underWay(run);
    run.child.kill(signal);
    const ended = await run.ended;
    expect([ended.status, ended.stderr.replaceAll('looping\n', '')]).toEqual([status, '']);
    if (ended.stdout) expect(JSON.parse(ended.stdout).error.code).toBe('interrupted');
    expect(contentsOf(cwd)).toEqual(before);
  });

  test.concurrent.each(SIGNALS)(
    '%s at a script’s prompt keeps the save',
    async (signal, status) => {
      const cwd = soundFolder();
      const run = start('dive --seed 7 --save out', { cwd });
      run.child.stdin.write('search\n');
      await run.says(/> search[^]*\] keep/);
      run.child.kill(signal);
      expect((await run.ended).status).toBe(status);
      expect(JSON.parse(contentsOf(cwd).out).actions).toEqual(['search']);
    },
  );

  test.concurrent('Ctrl-C under --json gives one document', async () => {
    const run = start('dive --players bot:./looping-bot.mjs --json', { cwd: soundFolder(FILES) });
    await looping(run);
    run.child.kill('SIGINT');
    expect(JSON.parse((await run.ended).stdout).error.code).toBe('interrupted');
  });

  test.concurrent('Ctrl-C stops a wait on a named pipe', async () => {
    const cwd = soundFolder();
    execFileSync('mkfifo', ['pipe'], { cwd });
    const run = start('automaton check pipe', { cwd });
    const writer = await open(join(cwd, 'pipe'), 'w');
    run.child.kill('SIGINT');
    expect((await run.ended).status).toBe(130);
    await writer.close();
  });
});
