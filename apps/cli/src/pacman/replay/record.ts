/** `--record`: keeps a game as a replay file. */
import type { Replay } from '@fliperama/pacman-dfa';
import { writeReplay } from '@fliperama/pacman-dfa/replay';
import { mkdtempSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { Context } from '../../shell/context.ts';
import { usingFile } from '../../shell/file-problems.ts';
import { Output, checkStandardOutput, writeOutput } from '../../shell/output.ts';
import { plain } from '../../shell/plain.ts';
import type { GameFlags } from '../options.ts';
import { replayWords } from '../words/index.ts';

/** The flags of any command that can save its game. */
export type RecordFlags = Pick<GameFlags, 'record' | 'force'>;

/** Saves a replay. With none to save it says so, and leaves an earlier file as it is. */
export type Recorder = (replay: Replay | undefined, note?: 'saved' | 'savedFirst') => void;

/**
 * Opens the file before play starts, so that a bad path costs nobody a game. One that was `played`
 * cannot be made again, so if the file fails at the end it goes to a temporary folder instead.
 */
export function openRecording(
  context: Context,
  { record: path, force }: RecordFlags,
  { played = false } = {},
): Recorder | undefined {
  if (path === undefined) return undefined;
  checkStandardOutput(context, '--record', path);
  const output = new Output(path, { kind: 'replay', force });
  const say = replayWords[context.lang];
  return (replay, note = 'saved') => {
    if (!replay) return void process.stderr.write(`${say.nothing}\n`);
    const tell = (file: string): void => void process.stderr.write(`${say[note](plain(file))}\n`);
    const text = usingFile(path, () => writeReplay(replay));
    try {
      output.write(text);
      output.commit();
    } catch (error) {
      const spare = played && rescue(text);
      if (spare) tell(spare);
      throw error;
    }
    if (path !== '-') tell(path);
  };
}

function rescue(text: string): string | undefined {
  try {
    const path = join(mkdtempSync(join(tmpdir(), 'fliperama-')), 'replay.json');
    writeOutput(path, text, { kind: 'replay' });
    return path;
  } catch {
    // The first failure is the one to report.
    return undefined;
  }
}
