/** One game for a script: an answer a line, with no set-up and no second game. */
import { FliperamaError, problemMaker, problemsOf, quote, type Problem } from '@fliperama/common';
import {
  legalActions,
  publicView,
  type DiveAction,
  type DiveEvent,
  type DiveRecord,
  type DiveView,
} from '@fliperama/dive-core';
import { parseRequest, terminalWords, words } from '@fliperama/dive-core/internal';
import type { Hints } from '@fliperama/dive-core/solver';
import { headline, makeAnswer, parseAnswer } from '@fliperama/dive-core/words';
import type { Context } from '../shell/context.ts';
import { allowSignals } from '../shell/exit.ts';
import { waitForReader } from '../shell/streams.ts';
import type { Lines } from './lines.ts';
import type { Match } from './match.ts';
import { optionLines, printable, statusLines, storyLines } from './text.ts';

/** What a line asks for. */
type Wish = DiveAction | 'hint' | 'undo';

const problem = problemMaker({
  'nothing-to-undo': () => ({
    en: terminalWords.en.nothingToUndo,
    'pt-BR': terminalWords['pt-BR'].nothingToUndo,
  }),
  'illegal-answer': ({ answer, view, why }: { answer: string; view: DiveView; why?: Problem }) => {
    const legal = (lang: Context['lang']): string =>
      legalActions(view)
        .map((action) => makeAnswer(action, lang))
        .join(', ');
    return {
      en: `${quote(answer)}: ${why?.message} Legal answers: ${legal('en')}.`,
      'pt-BR': `${quote(answer)}: ${why?.translations?.['pt-BR']} Respostas válidas: ${legal('pt-BR')}.`,
    };
  },
});

/** Plays until the game or the input ends. An illegal answer fails, unless a person typed it. */
export async function playFromPipe(
  context: Context,
  lines: Lines | undefined,
  match: Match,
): Promise<void> {
  const [{ lang }, { record }, typed] = [context, match, process.stdin.isTTY];
  let advice: Hints | undefined;
  const tell = (text: string): void => {
    if (!context.json) context.print(text);
    else if (typed) process.stderr.write(`${text}\n`);
  };
  const show = (events: readonly DiveEvent[]): void => {
    if (typed || !context.json) tell(describe(match, events, advice, context));
  };

  tell(`${words[lang].title} · ${words[lang].seed(record.state.luck.seed)}`);
  show(record.events);
  for (let line = 1; ; line++) {
    while (match.isBotsTurn) show((await match.playBot()).events);
    const answer = match.isOver ? undefined : await lines?.next();
    if (answer === undefined) break;
    if (answer === '') continue;
    await waitForReader();
    await allowSignals();
    let wish: Wish;
    try {
      wish = read(answer, record, line);
    } catch (error) {
      if (!typed) throw error;
      context.report('error', problemsOf(error));
      continue;
    }
    if (!typed) tell(`> ${typeof wish === 'string' ? answer : makeAnswer(wish, lang)}`);
    advice = wish === 'hint' ? await match.hints() : undefined;
    if (wish === 'undo') match.undo();
    show(typeof wish === 'string' ? [] : match.play(wish).events);
  }
  if (context.json) context.printJson(report(record, advice));
}

function read(answer: string, record: DiveRecord, line: number): Wish {
  const request = parseRequest(answer);
  if (request === 'undo' && !record.canUndo) {
    throw new FliperamaError(problem('nothing-to-undo', { line }));
  }
  if (request === 'undo' || request === 'hint') return request;
  try {
    return parseAnswer(answer, record.state);
  } catch (error) {
    const details = { answer, view: record.state, why: problemsOf(error)[0] };
    throw new FliperamaError(problem('illegal-answer', details, { line }));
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
  if (match.isBotsTurn) return story.join('\n');
  return [
    '',
    ...story,
    ...statusLines(view, context.lang, Infinity),
    headline(view, context.lang),
    ...optionLines(view, context, Infinity, advice),
  ].join('\n');
}

function report({ state, events }: DiveRecord, advice: Hints | undefined): object {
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
