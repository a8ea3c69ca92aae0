/** A game as a challenge code: its set-up and its moves. The score comes from playing them again. */
import { FliperamaError, defineProblems, type Source } from '@fliperama/common';
import { parseChallenge, writeChallenge } from '@fliperama/common/records';
import * as v from 'valibot';
import { botMove } from '../bots/move.ts';
import { builtInBots, checkBots } from '../bots/seating.ts';
import { legalActions } from '../game/actions.ts';
import { DiveRecord } from '../game/record.ts';
import { DEFAULT_NAMES, botOf, isBotsTurn } from '../game/seats.ts';
import type { DiveOptions } from '../game/setup.ts';
import { RULES, type DiveView, type Diver } from '../game/state.ts';
import { spell } from '../saves/format.ts';
import { challengeProblems } from './words/index.ts';

/** The dive's name in codes and records. */
export const GAME = 'dive';

const MAX_MOVES = 10_000;
const MAX_NAME = 40;
/** A move is one digit of this base: its place among the legal actions. */
const BASE = 36;

const problem = defineProblems(challengeProblems);

/** Somebody's game. */
export interface Challenge {
  readonly record: DiveRecord;
  /** Whether hints or undo were used, if that is known. */
  readonly helped?: boolean;
}

/** The one diver who is not a bot. */
export function personOf({ divers }: DiveView): Diver {
  return divers.find(({ name }) => botOf(name) === undefined) as Diver;
}

/** Whether a friend can play the same game: one person, built-in bots, and dice from the seed. */
export function canChallenge({ state, actions }: DiveRecord): boolean {
  const { rules, divers, luck } = state;
  const bots = divers.flatMap(({ name }) => botOf(name) ?? []);
  return (
    bots.length === divers.length - 1 &&
    bots.every((bot) => builtInBots(rules).includes(`bot:${bot}`)) &&
    luck.script.dice.length + luck.script.finds.length === 0 &&
    actions.length <= MAX_MOVES
  );
}

/** The code of a game that `canChallenge` allows. */
export function writeDiveChallenge({
  record: { state, steps, actions },
  helped,
}: Challenge): string {
  const moves = actions.map((action, at) =>
    legalActions(steps[at]?.state ?? state)
      .map(spell)
      .indexOf(spell(action))
      .toString(BASE),
  );
  return writeChallenge(GAME, {
    rules: state.rules,
    players: state.divers.map(({ name }) => [...name].slice(0, MAX_NAME).join('')),
    air: state.tank,
    seed: state.luck.seed,
    moves: moves.join(''),
    helped,
  });
}

/** Plays a code's game again, finished or not. The bots must have moved as they would. */
export function replayCode(source: Source): Challenge {
  const schema = v.strictObject({
    rules: v.picklist(RULES),
    players: v.array(v.pipe(v.string(), v.maxLength(2 * MAX_NAME))),
    air: v.number(),
    seed: v.number(),
    moves: v.pipe(v.string(), v.maxLength(MAX_MOVES)),
    helped: v.optional(v.boolean()),
  });
  const { moves, helped, ...options } = parseChallenge(GAME, source, schema);
  const record = new DiveRecord(options);
  checkBots(options.players, options.rules);
  if (!canChallenge(record)) throw new FliperamaError(problem('not-one-person'));
  for (const move of moves) {
    const { state, actions } = record;
    const action = legalActions(state)[parseInt(move, BASE)];
    if (!action || (isBotsTurn(state) && spell(botMove(state)) !== spell(action)))
      throw new FliperamaError(problem('impossible-move', actions.length + 1));
    record.play(action);
  }
  return { record, helped };
}

/** Reads the finished game in a link, message or file. */
export function parseDiveChallenge(source: Source): Challenge {
  const challenge = replayCode(source);
  if (challenge.record.state.phase.type === 'over') return challenge;
  throw new FliperamaError(problem('unfinished-challenge'));
}

/** The same game from its start, with the friend in the challenger's seat under another name. */
export function acceptChallenge({ record: { state } }: Challenge): DiveOptions {
  const person = personOf(state);
  const friend = DEFAULT_NAMES.find((name) => name !== person.name) as string;
  const players = state.divers.map((diver) => (diver === person ? friend : diver.name));
  return { rules: state.rules, air: state.tank, seed: state.luck.seed, players };
}
