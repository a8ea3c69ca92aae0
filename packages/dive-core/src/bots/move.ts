/** Asks a bot for its move, and trusts nothing about the answer. */
import {
  FliperamaError,
  defineProblems,
  inEveryLang,
  problemsOf,
  type Problem,
} from '@fliperama/common';
import { legalActions, type DiveAction } from '../game/actions.ts';
import { problem as ruleProblem } from '../game/problems.ts';
import { botOf } from '../game/seats.ts';
import { diverAt, publicView, type DiveState } from '../game/state.ts';
import { botProblems } from '../words/index.ts';
import { ask, randomFor } from './bot.ts';
import { botFor } from './built-in.ts';
import type { OwnBots } from './seating.ts';

/** A game that has run this long is being stalled. */
const MAX_TURNS = 10_000;

const problem = defineProblems(botProblems);

/** The problem of a bot that threw `error`, in play or while it was being loaded. */
export function botFailure(name: string, seed: number, error: unknown): Problem {
  const [cause] = problemsOf(error);
  // No stack trace is ever shown, but a bot's author needs the line of the bot's own file.
  const file = botOf(name)?.split(/[/\\]/).at(-1) ?? '';
  const line = /^:(\d+)/.exec(String(Object(error).stack).split(`/${file}`)[1] ?? '')?.[1];
  const reason = inEveryLang(
    (lang) => `${cause?.translations?.[lang] ?? cause?.message}${line ? ` (${file}:${line})` : ''}`,
  );
  return problem('bot-failed', { name, seed, reason });
}

/** The legal move of the bot whose turn it is. What goes wrong names the bot and the game's seed. */
export function botMove(state: DiveState, own?: OwnBots): DiveAction {
  if (state.phase.type === 'over') throw new FliperamaError(ruleProblem('game-over'));
  const { name } = diverAt(state);
  const { seed } = state.luck;
  const view = publicView(state);
  const bot = botFor(name, state.rules, own);
  if (state.turn > MAX_TURNS) throw new FliperamaError(problem('bot-stalled', { name, seed }));
  if (!own?.has(botOf(name) ?? '')) return ask(bot, view, seed);

  const legal = legalActions(view);
  let answer: unknown;
  try {
    // Copies, so that a bot which sorts its cargo or pops an action changes nothing in the game.
    answer = bot(copy(view), copy(legal), randomFor(view, seed));
  } catch (error) {
    throw new FliperamaError(botFailure(name, seed, error));
  }
  const { type, index } = Object(answer) as { type?: unknown; index?: unknown };
  const action = legal.find((it) => it.type === type && (!('index' in it) || it.index === index));
  if (action) return action;
  // A rejection that nobody awaits would end the process before this report.
  if (answer instanceof Promise) answer.catch(() => undefined);
  const details = {
    name,
    seed,
    turn: view.turn,
    answer: show(answer),
    legal: JSON.stringify(legal),
  };
  throw new FliperamaError(problem('bot-illegal-answer', details));
}

function copy<Data>(data: Data): Data {
  if (typeof data !== 'object' || data === null) return data;
  if (Array.isArray(data)) return data.map(copy) as Data;
  const clone = { ...data };
  for (const key in clone) clone[key] = copy(clone[key]);
  return clone;
}

function show(answer: unknown): string {
  if (answer instanceof Promise) return 'Promise (async)';
  try {
    return (JSON.stringify(answer) ?? typeof answer).slice(0, 80);
  } catch {
    return typeof answer;
  }
}
