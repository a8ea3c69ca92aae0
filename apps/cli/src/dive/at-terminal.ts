/** Games with people at a terminal, one after another. */
import { MAX_SEED } from '@fliperama/common';
import { play, startDive, type DiveOptions } from '@fliperama/dive-core';
import { DEFAULT_AIR } from '@fliperama/dive-core/internal';
import { parseAnswer, words } from '@fliperama/dive-core/words';
import type { Context } from '../shell/context.ts';
import type { Lines } from './lines.ts';
import { drawScreen } from './screen.ts';
import { ruleLines } from './text.ts';
import { confirm, reasonFor, textWidth, welcome } from './welcome.ts';

const CLEAR_SCREEN = '\x1b[H\x1b[J';

/** Plays until the players have had enough. Without `players`, it starts with the welcome. */
export async function playAtTerminal(
  context: Context,
  lines: Lines,
  options: DiveOptions,
): Promise<void> {
  const say = words[context.lang];
  const players = options.players ?? (await welcome(context, lines, options.air ?? DEFAULT_AIR));
  for (let seed = options.seed ?? 0; players; seed = (seed + 1) % (MAX_SEED + 1)) {
    const finished = await playGame(context, lines, { ...options, players, seed });
    if (!finished || !(await confirm(context, lines, `${say.playAgain}?`, true))) break;
  }
  context.print(`\n${say.bye}`);
}

/** Returns whether the game was played to its end. */
async function playGame(context: Context, lines: Lines, options: DiveOptions): Promise<boolean> {
  const { canDraw, lang, print } = context;
  const say = words[lang];
  const show = (text: readonly string[]): void =>
    print((canDraw ? CLEAR_SCREEN : '\n') + text.join('\n'));
  // What was on the screen moves into the scrollback, where clearing cannot erase it.
  if (canDraw) print('\n'.repeat(Math.max(0, (process.stdout.rows || 24) - 2)));

  let step = startDive(options);
  const history = [...step.events];
  let complaint = '';
  for (;;) {
    const size = { width: textWidth(), height: canDraw ? process.stdout.rows || 24 : 0 };
    if (complaint && !canDraw) print(complaint);
    else show(drawScreen({ step, history, complaint }, size, context));
    if (step.state.phase.type === 'over') return true;

    const answer = await lines.next('> ');
    complaint = '';
    if (answer === undefined || /^(q|quit|exit|sair)$/i.test(answer)) return false;
    if (/^(\?|help|rules|ajuda|regras)$/i.test(answer)) {
      show([say.howToPlay, '', ...ruleLines(step.state.tank, context, textWidth()), '']);
      if ((await lines.next(`${say.pressEnter} `)) === undefined) return false;
      continue;
    }
    try {
      step = play(step.state, parseAnswer(answer, step.state));
      history.push(...step.events);
    } catch (error) {
      complaint = answer ? reasonFor(error, context) : say.sayOption;
    }
  }
}
