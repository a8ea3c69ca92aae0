/** Games with people at a terminal, one after another. */
import { MAX_SEED } from '@fliperama/common';
import { DiveRecord, type DiveOptions } from '@fliperama/dive-core';
import type { Assist } from '@fliperama/dive-core/internal';
import type { Context } from '../shell/context.ts';
import { checkOutput } from '../shell/output.ts';
import { plain } from '../shell/plain.ts';
import type { Lines } from './lines.ts';
import { Match } from './match.ts';
import { confirm } from './prompts.ts';
import { optionsOf, type SaveFile } from './save-file.ts';
import { TerminalGame, type Occasion } from './terminal-game.ts';
import { welcome } from './welcome.ts';
import { terminalWords } from './words/index.ts';

/** What the flags ask for. */
interface Plan {
  readonly options: DiveOptions;
  readonly assist: Assist;
  readonly file?: SaveFile;
  readonly resumed?: Match;
  readonly keep?: Occasion['keep'];
}

/** Plays until the players have had enough. Without players or a save, it starts with the welcome. */
export async function playAtTerminal(context: Context, lines: Lines, plan: Plan): Promise<void> {
  const { lang, print } = context;
  let match = await firstMatch(context, lines, plan);
  if (plan.file) match?.save();
  while (
    match &&
    (await new TerminalGame(context, lines, match, plan.assist, { keep: plan.keep }).play())
  ) {
    const { seed, ...same } = optionsOf(match.record.state);
    // The file keeps the finished game until the new one has its first action.
    const record = new DiveRecord({ ...same, seed: (seed + 1) % (MAX_SEED + 1) });
    match = new Match(record, match.bots, match.file);
  }
  if (match?.file && !match.isOver)
    print(`\n${terminalWords[lang].savedIn(plain(match.file.path))}`);
  print(`\n${terminalWords[lang].bye}`);
}

async function firstMatch(
  context: Context,
  lines: Lines,
  { options, file, resumed }: Plan,
): Promise<Match | undefined> {
  // Running the same command again must not quietly wipe the game that it saved last time.
  if (
    file &&
    !resumed?.file?.options.overInput &&
    checkOutput(file.path, file.options) > 0 &&
    !file.options.force
  ) {
    const question = terminalWords[context.lang].overwrite(plain(file.path));
    if (!(await confirm(context, lines, question, false))) return undefined;
  }
  if (resumed) return resumed;
  const chosen = options.players ? options : await welcome(context, lines, options);
  return chosen && Match.start(chosen, file);
}
