/** One screen of the game: the gauge, the sea beside the crew, the story and the question. */
import type { DiveEvent, DiveState, DiveView } from '@fliperama/dive-core';
import { DIVES, gameWords, isAirLow, ASSISTS, type Assist } from '@fliperama/dive-core/internal';
import { narrate } from '@fliperama/dive-core/words';
import cellWidth from 'fast-string-width';
import type { Context } from '../shell/context.ts';
import { bar, pad } from '../shell/layout.ts';
import { wrap } from '../shell/wrap.ts';
import { drawCrew } from './crew.ts';
import { SEA_WIDTH, drawSea } from './sea.ts';
import { printable, statusLines, storyLines } from './text.ts';
import { terminalWords } from './words/index.ts';

/** What a screen shows. */
export interface Moment {
  readonly state: DiveState;
  /** Every event so far. */
  readonly history: readonly DiveEvent[];
  /** How many of them earlier screens have told. */
  readonly told: number;
  /** The lines at the bottom. */
  readonly question: readonly string[];
  /** By default, all of it. */
  readonly assist?: Assist;
  /** With the seed, a contest's dice could be tried out in a game that has hints. */
  readonly hidesSeed?: boolean;
  /** An online table has its own line of keys, and no seed. */
  readonly online?: { readonly keys: string };
}

/** The small print around the picture. */
interface Captions {
  readonly keys: string;
  readonly seed?: number;
}

interface Size {
  readonly width: number;
  readonly height: number;
}

const PICTURE_WIDTH = 79;
const SCREEN_HEIGHT = 24;
const PROMPT_LINES = 1;
const RECENT_EVENTS = 200;

/**
 * The lines above the prompt. Older turns fill what is left of `height`, where 0 is no limit. News
 * is never cut: what does not fit beside the question comes first, on pages of its own.
 */
export function drawScreen(
  { state, history, told, question, assist = ASSISTS.all, hidesSeed, online }: Moment,
  { width, height }: Size,
  context: Context,
): string[][] {
  const { colors, lang } = context;
  const view = printable(state);
  const keys = terminalWords[lang].keys(assist.hints, assist.undo);
  const captions = online ?? { keys, seed: hidesSeed ? undefined : state.luck.seed };
  const picture = drawTop(view, captions, { width, height }, question.length, context);

  // The news starts where its turn or its dive did, so that it always says whose turn it was.
  const start = history.findLastIndex(
    ({ type }, at) => (type === 'turn-began' || type === 'dive-began') && at <= told,
  );
  const news = storyLines(history.slice(start), view, lang, width);
  const free = height - picture.length - PROMPT_LINES;
  const spare = free - question.length;
  if (height === 0 || news.length < spare) {
    const room = spare - news.length - 1;
    const recent = history.slice(Math.max(0, start - RECENT_EVENTS), start);
    const past = room > 0 ? storyLines(recent, view, lang, width).slice(-room) : [];
    while (past[0]?.startsWith(' ')) past.shift();
    return [[...picture, ...past.map(colors.dim), ...news, '', ...question]];
  }
  if (news.length === spare) return [[...picture, ...news, ...question]];

  // Several turns at once: they run together, without the part that the last screen told.
  const untold = narrate(history.slice(told), view, lang).map(({ text }) => text);
  const rest = wrap(untold.join(' '), width);
  const pages: string[][] = [];
  while (spare >= 0 && free > 1 && rest.length > spare) {
    pages.push([
      ...picture,
      ...rest.splice(0, free - 1),
      colors.bold(terminalWords[lang].pressEnter),
    ]);
  }
  return [...pages, [...picture, ...rest, ...question]];
}

/** The picture or, where the question leaves it no room, the same facts as text. */
function drawTop(
  view: DiveView,
  { keys, seed }: Captions,
  { width, height }: Size,
  questionLines: number,
  context: Context,
): string[] {
  const say = terminalWords[context.lang];
  const room = height === 0 ? Infinity : Math.max(0, height - questionLines - PROMPT_LINES);
  const picture = [drawGauge(view, keys, context), ...drawPicture(view, seed, context)];
  if (width >= PICTURE_WIDTH && picture.length <= room) return picture;
  const tooShort = height < SCREEN_HEIGHT ? say.tooShort(SCREEN_HEIGHT) : '';
  const advice = width < PICTURE_WIDTH ? say.tooNarrow(PICTURE_WIDTH + 1) : tooShort;
  return [...wrap(advice, width), ...statusLines(view, context.lang, width)].slice(0, room);
}

function drawGauge(view: DiveView, keys: string, { lang, colors }: Context): string {
  const say = gameWords[lang];
  const low = isAirLow(view);
  const gauge = (low ? colors.red : colors.cyan)(bar(view.air / view.tank, 20));
  const left = `${say.air} ${gauge} ${colors.bold(view.air)}/${view.tank} ${low && view.air ? say.lowAir : ''}`;
  return left + colors.dim(pad(keys, PICTURE_WIDTH - cellWidth(left), 'right'));
}

function drawPicture(view: DiveView, seed: number | undefined, context: Context): string[] {
  const say = gameWords[context.lang];
  const caption = [
    view.rules === 'board' && say.dive(view.dive, DIVES.board),
    seed !== undefined && say.seed(seed),
  ];
  const crew = drawCrew(view, PICTURE_WIDTH - SEA_WIDTH - 1, context);
  const sea = drawSea(view, caption.filter(Boolean).join(' · '), context);
  return sea.map((line, row) => `${line} ${crew[row] ?? ''}`.trimEnd());
}
