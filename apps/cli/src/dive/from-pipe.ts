/** One game for a script: an answer a line, with no set-up and no second game. */
import {
  FliperamaError,
  defineProblems,
  describeProblem,
  inEveryLang,
  problemsOf,
} from '@fliperama/common';
import {
  legalActions,
  publicView,
  type DiveAction,
  type DiveEvent,
  type DiveRecord,
} from '@fliperama/dive-core';
import { checkAssist, gameWords, isBotsTurn, type Assist } from '@fliperama/dive-core/internal';
import type { Hints } from '@fliperama/dive-core/solver';
import { headline, makeAnswer, parseAnswer } from '@fliperama/dive-core/words';
import type { Context } from '../shell/context.ts';
import { allowSignals } from '../shell/exit.ts';
import { waitForReader } from '../shell/streams.ts';
import type { Lines } from './lines.ts';
import type { Match } from './match.ts';
import { parseRequest } from './prompts.ts';
import { optionLines, printable, statusLines, storyLines } from './text.ts';
import { commandProblems } from './words/index.ts';

/** What a line asks for. */
type Input = DiveAction | 'hint' | 'undo';

const problem = defineProblems(commandProblems);

/** Plays until the game or the input ends. An illegal answer fails, unless a person typed it. */
export async function playFromPipe(
  context: Context,
  lines: Lines | undefined,
  match: Match,
  assist: Assist,
): Promise<void> {
  const { lang } = context;
  const { record } = match;
  const typed = process.stdin.isTTY;
  let advice: Hints | undefined;
  const tell = (text: string): void => {
    if (!context.json) context.print(text);
    else if (typed) process.stderr.write(`${text}\n`);
  };
  const show = (events: readonly DiveEvent[]): void => {
    if (typed || !context.json) tell(describe(match, events, advice, context));
  };

  tell(`${gameWords[lang].title} · ${gameWords[lang].seed(record.state.luck.seed)}`);
  show(record.events);
  for (let line = 1; ; line++) {
    while (isBotsTurn(match.record.state)) show((await match.playBot()).events);
    const answer = match.isOver ? undefined : await lines?.next();
    if (answer === undefined) break;
    if (answer === '') continue;
    await waitForReader();
    await allowSignals();
    let input: Input;
    try {
      input = read(answer, record, assist, line);
    } catch (error) {
      if (!typed) throw error;
      context.report('error', problemsOf(error));
      continue;
    }
    if (!typed) tell(`> ${typeof input === 'string' ? answer : makeAnswer(input, lang)}`);
    advice = input === 'hint' ? await match.hints() : undefined;
    if (input === 'undo') match.undo();
    show(typeof input === 'string' ? [] : match.play(input).events);
  }
  if (context.json) context.printJson(report(record, advice));
}

function read(answer: string, record: DiveRecord, assist: Assist, line: number): Input {
  const request = parseRequest(answer);
  try {
    if (request === 'hint') checkAssist(assist, 'hints');
    if (request === 'undo') checkAssist(assist, 'undo');
  } catch (error) {
    throw new FliperamaError(problemsOf(error).map((each) => ({ ...each, line })));
  }
  if (request === 'undo' && !record.canUndo) {
    throw new FliperamaError(problem('nothing-to-undo', { line }));
  }
  if (request === 'undo' || request === 'hint') return request;
  try {
    return parseAnswer(answer, record.state);
  } catch (error) {
    const actions = legalActions(record.state);
    const why = inEveryLang((lang) =>
      problemsOf(error)
        .map((each) => describeProblem(each, lang))
        .join(' '),
    );
    const legal = inEveryLang((lang) =>
      actions.map((action) => makeAnswer(action, lang)).join(', '),
    );
    throw new FliperamaError(problem('illegal-answer', { answer, why, legal }, { line }));
  }
}

function describe(
  match: Match,
  events: readonly DiveEvent[],
  advice: Hints | undefined,
  context: Context,
): string {
  const view = printable(match.record.state);
  const story = storyLines(events, view, context.lang, Infinity);
  if (isBotsTurn(match.record.state)) return story.join('\n');
  return [
    '',
    ...story,
    ...statusLines(view, context.lang, Infinity),
    headline(view, context.lang),
    ...optionLines(view, context, Infinity, advice),
  ].join('\n');
}

/** A game as `--json` prints it. */
export function report({ state, events }: DiveRecord, advice: Hints | undefined): object {
  const { phase, luck } = state;
  const actions = advice?.actions.map((hint) => ({ ...hint, action: makeAnswer(hint.action) }));
  return {
    over: phase.type === 'over',
    seed: luck.seed,
    ...publicView(state),
    winners: phase.type === 'over' ? phase.winners.map((seat) => state.divers[seat]?.name) : [],
    legal: legalActions(state).map((action) => makeAnswer(action)),
    ...(advice && { hints: { ...advice, actions } }),
    events,
  };
}
