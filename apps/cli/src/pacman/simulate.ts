/** `pacman simulate`: games played by the autopilot, as fast as they will go. */
import { deriveSeed, formatNumber, freshSeed } from '@fliperama/common';
import { Arbiter, type GameResult, type SimulationOptions } from '@fliperama/pacman-dfa';
import { Game, lastFrame, playFrame, resultOf, setUp } from '@fliperama/pacman-dfa/internal';
import { recordSimulation } from '@fliperama/pacman-dfa/replay';
import { gameWords } from '@fliperama/pacman-dfa/internal/words';
import type { Run } from '../shell/command.ts';
import type { Context } from '../shell/context.ts';
import { allowSignals, interruptibly } from '../shell/exit.ts';
import { table } from '../shell/layout.ts';
import { withProgress } from '../shell/progress.ts';
import { readOptions, threadAdapter, type GameFlags } from './options.ts';
import { openRecording } from './replay/record.ts';
import { simulationWords } from './words/index.ts';

interface Flags extends GameFlags {
  readonly games: number;
  readonly seconds: number;
  readonly threads: 'workers' | 'inline';
}

/** The frames played inline between two looks at Ctrl-C. */
const BATCH_FRAMES = 20_000;
const PROGRESS_MS = 200;

/** Plays the games, and prints a row for each. */
export const run: Run<Flags> = async (context, flags) => {
  const options = { ...(await readOptions(context, flags)), seconds: flags.seconds };
  const record = openRecording(context, flags);
  const first = flags.seed ?? freshSeed();
  const arbiter = flags.threads === 'workers' ? new Arbiter(threadAdapter()) : undefined;
  const games: GameResult[] = [];
  await withProgress(simulationWords[context.lang].progress, async (update) => {
    let frame = 0;
    const report = (): void =>
      update(games.length + (arbiter?.snapshot().frame ?? frame) / lastFrame(options), flags.games);
    const timer = setInterval(report, PROGRESS_MS);
    try {
      for (let index = 0; index < flags.games; index++) {
        // The first game takes the seed as it is, so that any game's seed repeats it alone.
        const game = { ...options, seed: index === 0 ? first : deriveSeed(first, index) };
        games.push(await (arbiter?.simulate(game) ?? playInline(game, (now) => (frame = now))));
      }
    } finally {
      clearInterval(timer);
      arbiter?.close();
    }
  });
  // Games are the same wherever they run, so the first is played once more for its keys.
  record?.(
    await interruptibly(() => recordSimulation({ ...options, seed: first })),
    games.length > 1 ? 'savedFirst' : 'saved',
  );
  if (flags.record === '-') return;
  const summary = summarise(games);
  if (context.json) context.printJson({ ...summary, games });
  else printGames(context, games, summary);
};

/** The package's `simulate`, in batches: one game may last a day, and must heed Ctrl-C. */
async function playInline(
  options: SimulationOptions,
  reached: (frame: number) => void,
): Promise<GameResult> {
  const game = new Game(setUp({ ...options, autopilot: true }));
  for (const limit = lastFrame(options); game.stage !== 'over' && game.frame < limit;) {
    if (game.frame % BATCH_FRAMES === 0) {
      reached(game.frame);
      await allowSignals();
    }
    playFrame(game);
  }
  return resultOf(game);
}

type Summary = Record<'meanScore' | 'bestScore' | 'clearRate', number>;

function summarise(games: readonly GameResult[]): Summary {
  return {
    meanScore: games.reduce((sum, { score }) => sum + score, 0) / games.length,
    bestScore: games.reduce((best, { score }) => Math.max(best, score), 0),
    clearRate: games.filter(({ level }) => level > 1).length / games.length,
  };
}

function printGames(context: Context, games: readonly GameResult[], summary: Summary): void {
  const { lang, colors, print } = context;
  const { seed, score, level } = gameWords[lang];
  const say = simulationWords[lang];
  const whole = (value: number): string => formatNumber(value, lang, 0);
  const head = [seed, score, level, say.frames, say.outcome, say.digest];
  const rows = games.map((game) => [
    String(game.seed),
    ...[game.score, game.level, game.frames].map(whole),
    say.outcomes[game.outcome],
    game.digest,
  ]);
  print(table([head.map((title) => colors.bold(title)), ...rows], 'rrrrll').join('\n'));
  if (games.length === 1) return;
  print();
  print(say.summary(whole(games.length), whole(summary.meanScore), whole(summary.bestScore)));
  print(say.clearedFirst(whole(summary.clearRate * games.length), whole(100 * summary.clearRate)));
  print(colors.dim(say.repeat));
}
