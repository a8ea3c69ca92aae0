/** `--record`: keeps a game as a replay file. */
import type { Replay } from '@fliperama/pacman-dfa';
import { writeReplay } from '@fliperama/pacman-dfa/replay';
import { judgeWords } from '@fliperama/pacman-dfa/words';
import type { Context } from '../../shell/context.ts';
import { fileError } from '../../shell/file-problems.ts';
import { openOutput } from '../../shell/output.ts';
import { plain } from '../../shell/plain.ts';
import { checkStandardOutput } from '../options.ts';

/** Saves a replay. With none to save it says so, and leaves an earlier file as it is. */
export type Recorder = (replay: Replay | undefined, note?: 'saved' | 'savedFirst') => void;

/** Opens the file before play starts, so that a bad path costs nobody a game. */
export function openRecording(context: Context, path: string | undefined): Recorder | undefined {
  if (path === undefined) return undefined;
  checkStandardOutput(context, '--record', path);
  const output = openOutput(path);
  const say = judgeWords[context.lang].replay;
  return (replay, note = 'saved') => {
    if (!replay) return void process.stderr.write(`${say.nothing}\n`);
    try {
      output.write(writeReplay(replay));
    } catch (error) {
      throw fileError(path, error);
    }
    output.commit();
    if (path !== '-') process.stderr.write(`${say[note](plain(path))}\n`);
  };
}
