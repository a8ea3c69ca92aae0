/** Stepping through a game that has been played. */
import { describeDoubt, parseNumber } from '@fliperama/common';
import type { DiveRecord, Step } from '@fliperama/dive-core';
import { gameWords, momentsOf } from '@fliperama/dive-core/internal';
import type { Context } from '../shell/context.ts';
import { textWidth, wrap } from '../shell/wrap.ts';
import type { Display } from './display.ts';
import type { Lines } from './lines.ts';
import { meansBack, parseRequest } from './prompts.ts';
import { terminalWords } from './words/index.ts';

/** Shows one step at a time, until the player closes it or steps past the end. */
export async function replay(
  record: DiveRecord,
  display: Display,
  lines: Lines,
  { lang, colors }: Context,
): Promise<void> {
  const say = gameWords[lang];
  const steps = momentsOf(record);
  let doubt = '';
  for (let at = 1; at <= steps.length;) {
    const { state, events } = steps[at - 1] as Step;
    const history = steps.slice(0, at).flatMap((step) => step.events);
    const keys = `${say.step(at, steps.length)} · ${terminalWords[lang].replayKeys}`;
    const told = history.length - events.length;
    await display.show(() => ({
      state,
      history,
      told,
      question: wrap(doubt + keys, textWidth()).map(colors.bold),
    }));
    const answer = await lines.next('> ');
    if (answer === undefined || parseRequest(answer) === 'quit') return;
    const step = parseNumber(answer, { lang, whole: true });
    doubt = step === 'ambiguous' ? `${answer} ${describeDoubt(answer, true)[lang]} ` : '';
    if (step === 'ambiguous') continue;
    if (Number.isInteger(step)) at = Math.min(step, steps.length);
    else at += meansBack(answer) ? -1 : 1;
    at = Math.max(1, at);
  }
}
