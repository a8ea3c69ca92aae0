import { builtInTour } from '@fliperama/pacman-dfa';
import { writeChallenge } from '@fliperama/pacman-dfa/challenge';
import { recordSimulation } from '@fliperama/pacman-dfa/replay';
import {
  AT_CHRISTMAS,
  describeOnTerminal,
  fliperama,
  folderWith,
  startOnTerminal,
} from '@fliperama/testing/cli';
import { readdirSync } from 'node:fs';

const replay = recordSimulation({ tour: builtInTour(), seed: 4, difficulty: 'hard', seconds: 20 });
const code = writeChallenge(replay);

/** Eats a dot or more, and leaves by `key`. */
async function playBriefly(line, env, title, key = 'q') {
  const terminal = startOnTerminal(line, { env });
  await terminal.shows(title);
  terminal.type('d');
  // Only changes are sent, so a score past 0 shows as a digit just after a move of the cursor.
  await terminal.shows(/\d[Hm] *[1-9]0?(?![\d;])/);
  terminal.type(key);
  return (await terminal.ended).sent;
}

test('with no terminal, the daily and a challenge are reported and nothing is stored', () => {
  const env = { XDG_STATE_HOME: folderWith() };
  const cwd = folderWith({ 'friend.challenge': `${code}\n` });
  const json = (line) => fliperama(`pacman ${line} --json`, { cwd, env }).json;
  const { score, digest } = replay;
  expect(json('daily --date 2026-12-25')).toMatchObject({ day: '2026-12-25', seed: 1032332431 });
  expect(json(`challenge https://example.org/#challenge=${code}`)).toMatchObject({
    score,
    digest,
    mode: 'tour:hard',
  });
  expect(json('replay friend.challenge')).toMatchObject({ score, digest, matches: true });
  expect(readdirSync(env.XDG_STATE_HOME)).toEqual([]);
});

test('the tour has one digest on workers and inline, and the champions change it', () => {
  const game = (flags) =>
    fliperama(`pacman simulate --tour --seed 5 --seconds 50 --json ${flags}`).json.games[0];
  const inline = game('--threads inline');
  expect(inline.level).toBeGreaterThan(1);
  expect(game('')).toEqual(inline);
  expect(game('--threads inline --champions').digest).not.toBe(inline.digest);
});

describeOnTerminal('scores', () => {
  test.concurrent(
    'Ctrl-C ends the daily’s try with its result, and the next game is practice',
    async () => {
      const env = { ...AT_CHRISTMAS, XDG_STATE_HOME: folderWith() };
      const records = () => fliperama('records --json', { env }).json.records;
      const sent = await playBriefly('pacman daily', env, /One try counts/, '\x03');
      expect(sent).toContain('Streak: 1 day');
      const first = records();
      expect(first).toMatchObject([{ mode: 'daily', score: expect.any(Number) }]);
      expect(await playBriefly('pacman daily', env, /Your try scored [1-9][^]*Practice/)).toContain(
        'Streak: 1 day',
      );
      expect(records()).toEqual(first);
    },
  );

  test.concurrent('a challenge is judged, answered, and kept to be watched', async () => {
    const env = { XDG_STATE_HOME: folderWith() };
    const sent = await playBriefly(`pacman challenge ${code}`, env, /Score to beat/);
    const [{ id, score, replay: answer }] = fliperama('records --json', { env }).json.records;
    expect(sent).toContain(`You fell ${(replay.score - score).toLocaleString('en')} points short`);
    expect(sent).toContain(answer);
    expect(fliperama('records', { env }).stdout).toMatch(
      new RegExp(`Tour · Hard +${score} .*${id}`),
    );
    expect(fliperama(`pacman replay ${id} --json`, { env }).json.score).toBe(score);
  });
});
