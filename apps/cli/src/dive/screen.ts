/** One screen of the game: the gauge, the sea beside the crew, the story and the question. */
import type { DiveEvent, DiveView, Step } from '@fliperama/dive-core';
import { badges, isAirLow } from '@fliperama/dive-core/internal';
import { headline, narrate, words } from '@fliperama/dive-core/words';
import cellWidth from 'fast-string-width';
import type { Context } from '../shell/context.ts';
import { bar, clip, pad } from '../shell/layout.ts';
import { ARROWS, SEA_WIDTH, drawSea, paintBadge } from './sea.ts';
import { fill, optionLines, printable, statusLines, storyLines } from './text.ts';

/** What a screen shows. */
export interface Moment {
  readonly step: Step;
  /** Every event so far, those of `step` included. */
  readonly history: readonly DiveEvent[];
  /** Why the last answer was refused, if it was. */
  readonly complaint: string;
}

const PICTURE_WIDTH = 79;
const CREW_WIDTH = PICTURE_WIDTH - SEA_WIDTH - 1;
const PROMPT_LINES = 1;
const RECENT_EVENTS = 200;

/** The lines above the prompt. Older turns fill what is left of `height`; news is never cut. */
export function drawScreen(
  { step, history, complaint }: Moment,
  { width, height }: { width: number; height: number },
  context: Context,
): string[] {
  const { colors, lang } = context;
  const view = printable(step.state);
  const wrap = (text: string): string[] => (text ? fill(text.split(' '), width) : []);
  const picture =
    width >= PICTURE_WIDTH
      ? [drawGauge(view, step.state.luck.seed, context), ...drawPicture(view, context)]
      : [...wrap(words[lang].tooNarrow(PICTURE_WIDTH + 1)), ...statusLines(view, lang, width)];
  const question = [
    ...wrap(headline(view, lang)).map(colors.bold),
    ...optionLines(view, context, width),
    ...wrap(complaint).map(colors.red),
  ];

  // The news starts where its turn did, so that it always says whose turn it was.
  const firstNew = history.length - step.events.length;
  const start = history.findLastIndex(({ type }, at) => type === 'turn-began' && at <= firstNew);
  const news = storyLines(history.slice(start), view, lang, width);
  const spare = height - picture.length - question.length - PROMPT_LINES;
  if (height > 0 && news.length >= spare) {
    // Several turns at once: they run together, without the part that the last screen told.
    const told = narrate(step.events, view, lang).map(({ text }) => text);
    return [...picture, ...(news.length > spare ? wrap(told.join(' ')) : news), ...question];
  }
  const room = spare - news.length - 1;
  const recent = history.slice(Math.max(0, start - RECENT_EVENTS), start);
  const past = room > 0 ? storyLines(recent, view, lang, width).slice(-room) : [];
  while (past[0]?.startsWith(' ')) past.shift();
  return [...picture, ...past.map(colors.dim), ...news, '', ...question];
}

function drawGauge(view: DiveView, seed: number, { lang, colors }: Context): string {
  const say = words[lang];
  const low = isAirLow(view);
  const gauge = (low ? colors.red : colors.cyan)(bar(view.air / view.tank, 20));
  const left = `${say.air} ${gauge} ${colors.bold(view.air)}/${view.tank} ${low && view.air ? say.lowAir : ''}`;
  const room = PICTURE_WIDTH - cellWidth(left);
  return left + colors.dim(pad(`${say.seed(seed)} · ${say.keys}`, room, 'right'));
}

function drawPicture(view: DiveView, context: Context): string[] {
  const crew = drawCrew(view, context);
  return drawSea(view, context).map((line, row) => `${line} ${crew[row] ?? ''}`.trimEnd());
}

/** Two lines for each diver: who and where, then the cargo. */
function drawCrew(view: DiveView, { lang, colors }: Context): string[] {
  const [say, marks, { phase }] = [words[lang], badges(view), view];
  return view.divers.flatMap(({ name, status, depth, cargo, score }, seat) => {
    const marked = phase.type === 'over' ? phase.winners.includes(seat) : seat === view.seat;
    const pointer = marked ? (phase.type === 'over' ? '★' : '►') : ' ';
    const ended = status === 'aboard' || status === 'drowned';
    const place = ended ? say.status[status] : `${ARROWS[status]} ${depth}`;
    const room = CREW_WIDTH - 5 - place.length;
    const who = pad(clip(name, room - 1), room);
    const load = cargo.map((value) => `[${value}]`).join('');
    const second = ended ? say.points(score) : colors.yellow(load);
    return [
      `${pointer}${paintBadge(` ${marks[seat]} `, seat, colors)} ${marked ? colors.bold(who) : who}${place}`,
      `     ${ended || load ? second : colors.dim(say.empty)}`,
    ];
  });
}
