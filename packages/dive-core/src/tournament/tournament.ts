/** Many games between bots, shared among workers. */
import { FliperamaError, checkWholeNumber } from '@fliperama/common';
import { inlineAdapter, runPool, type Adapter } from '@fliperama/workers';
import { checkBot, type OwnBots } from '../bots/seating.ts';
import { startDive, type DiveOptions } from '../game/setup.ts';
import type { Rules } from '../game/state.ts';
import { playBatch, type Batch, type Tally } from './batch.ts';
import { standingOf, type Standing } from './standings.ts';

/** Who plays, and how often. */
export interface TournamentOptions extends Omit<DiveOptions, 'script'> {
  /** One to six bots, such as `bot:careful`. Their seats rotate from game to game. */
  readonly players: readonly string[];
  readonly games: number;
  readonly bots?: OwnBots;
  readonly onProgress?: (done: number, total: number) => void;
}

/** What a tournament found. */
export interface Tournament {
  readonly games: number;
  readonly rules: Rules;
  readonly air: number;
  readonly seed: number;
  readonly players: readonly Standing[];
}

const MAX_GAMES = 1_000_000_000;
/** Enough for a smooth progress bar and even shares. More games make longer batches, not more. */
const BATCHES = 400;

/** Plays the games. Each one's seed and seating follow from its number alone. */
export function simulate(options: TournamentOptions): Promise<Tournament> {
  const adapter = inlineAdapter(() => (batch: Batch) => playBatch(batch, options.bots));
  return simulateOn(adapter, 1, options);
}

/** `simulate` on threads that answer with `playBatch`. Their number never changes the result. */
export async function simulateOn(
  adapter: Adapter<Batch, Tally[]>,
  workers: number,
  options: TournamentOptions,
): Promise<Tournament> {
  const { bots, onProgress } = options;
  const games = checkWholeNumber('games', options.games, 1, MAX_GAMES);
  const { rules, tank: air, luck, divers } = startDive(options).state;
  const players = divers.map(({ name }) => name);
  const { seed } = luck;
  for (const name of players) checkBot(name, rules, bots);

  const size = Math.ceil(games / BATCHES);
  const batches: Batch[] = [];
  for (let from = 0; from < games; from += size) {
    batches.push({ players, rules, air, seed, from, to: Math.min(games, from + size) });
  }
  const answers = await runPool(adapter, batches, {
    size: workers,
    onProgress,
    errorClasses: { FliperamaError },
  });
  const talliesOf = (index: number): Tally[] => answers.map((tallies) => tallies[index] as Tally);
  const standings = players.map((name, index) => standingOf(name, talliesOf(index)));
  return { games, rules, air, seed, players: standings };
}
