/** `dive challenge`: a friend's dice against their score, or their game to watch. */
import { ASSISTS } from '@fliperama/dive-core/internal';
import {
  GAME,
  acceptChallenge,
  parseDiveChallenge,
  personOf,
  targetText,
  verdictText,
  writeDiveChallenge,
} from '@fliperama/dive-core/internal/records';
import type { Run } from '../../shell/command.ts';
import { plain } from '../../shell/plain.ts';
import { printChallenge, readChallenge } from '../../shell/records.ts';
import { Display } from '../display.ts';
import { openLines } from '../lines.ts';
import { Match } from '../match.ts';
import { replay } from '../replay.ts';
import { optionsOf } from '../save-file.ts';
import { TerminalGame } from '../terminal-game.ts';

/** Plays the challenge or, away from a terminal, reports the score that replaying it gives. */
export const run: Run<{ watch?: boolean }> = async (context, { watch }, [link = '-']) => {
  const { lang, colors, print } = context;
  const challenge = await readChallenge(GAME, link, parseDiveChallenge);
  const { record, helped = null } = challenge;
  if (context.json) {
    const { name, score } = personOf(record.state);
    return context.printJson({ ...optionsOf(record.state), name, score, helped });
  }
  const title = plain(targetText(challenge, lang));
  // A challenge that came through standard input has left no answers there.
  if (!context.interactive || link === '-') return print(title);
  const lines = openLines(context.canDraw);
  try {
    if (watch)
      return await replay(record, new Display(context, lines, ASSISTS.none), lines, context);
    const match = await Match.start(acceptChallenge(challenge));
    await new TerminalGame(context, lines, match, ASSISTS.none, { title }).play();
    if (!match.isOver) return;
    print(`\n${colors.bold(plain(verdictText(match.record.state, challenge, lang)))}\n`);
    printChallenge(context, GAME, writeDiveChallenge(match));
  } finally {
    lines.close();
  }
};
