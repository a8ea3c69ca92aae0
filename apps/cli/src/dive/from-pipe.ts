/** One game for a script: an answer a line, with no set-up and no second game. */
import { FliperamaError, problemMaker, problemsOf, quote, type Problem } from '@fliperama/common';
import {
  legalActions,
  play,
  publicView,
  startDive,
  type DiveEvent,
  type DiveOptions,
  type DiveState,
  type DiveView,
  type Step,
} from '@fliperama/dive-core';
import { headline, makeAnswer, parseAnswer, words } from '@fliperama/dive-core/words';
import type { Context } from '../shell/context.ts';
import type { Lines } from './lines.ts';
import { optionLines, printable, statusLines, storyLines } from './text.ts';

const problem = problemMaker({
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
  lines: Lines,
  options: DiveOptions,
): Promise<void> {
  const typed = process.stdin.isTTY;
  const events: DiveEvent[] = [];
  const tell = (text: string): void => {
    if (!context.json) context.print(text);
    else if (typed) process.stderr.write(`${text}\n`);
  };
  const take = (step: Step): DiveState => {
    events.push(...step.events);
    if (typed || !context.json) tell(describe(step, context));
    return step.state;
  };

  const start = startDive(options);
  tell(`${words[context.lang].title} · ${words[context.lang].seed(start.state.luck.seed)}`);
  let state = take(start);
  for (let line = 1; state.phase.type !== 'over'; line++) {
    const answer = await lines.next();
    if (answer === undefined) break;
    if (answer === '') continue;
    try {
      const action = parseAnswer(answer, state);
      if (!typed) tell(`> ${makeAnswer(action, context.lang)}`);
      state = take(play(state, action));
    } catch (error) {
      const refusal = problem(
        'illegal-answer',
        { answer, view: state, why: problemsOf(error)[0] },
        { line },
      );
      if (!typed) throw new FliperamaError(refusal);
      context.report('error', [refusal]);
    }
  }
  if (context.json) context.printJson(report(state, events));
}

function describe({ state, events }: Step, context: Context): string {
  const view = printable(state);
  return [
    '',
    ...storyLines(events, view, context.lang, Infinity),
    ...statusLines(view, context.lang, Infinity),
    headline(view, context.lang),
    ...optionLines(view, context, Infinity),
  ].join('\n');
}

function report(state: DiveState, events: readonly DiveEvent[]): object {
  const { phase, luck } = state;
  return {
    over: phase.type === 'over',
    seed: luck.seed,
    ...publicView(state),
    winners: phase.type === 'over' ? phase.winners.map((seat) => state.divers[seat]?.name) : [],
    legal: legalActions(state).map((action) => makeAnswer(action)),
    events,
  };
}
