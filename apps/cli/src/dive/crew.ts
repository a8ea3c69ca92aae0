/** The list of divers beside the sea. */
import type { DiveView, Diver } from '@fliperama/dive-core';
import { badges, diverNames, gameWords, scoreSum } from '@fliperama/dive-core/internal';
import type { Context } from '../shell/context.ts';
import { clip, pad } from '../shell/layout.ts';
import { ARROWS, paintBadge } from './sea.ts';
import { itemText } from './text.ts';

const INDENT = '     ';
const MOST_WITH_THREE_LINES = 4;

/** For each diver: who and where, the cargo, and under board rules the score so far. */
export function drawCrew(view: DiveView, width: number, context: Context): string[] {
  const { lang, colors } = context;
  const say = gameWords[lang];
  const marks = badges(view);
  const { phase } = view;
  const names = diverNames(view, lang);
  const shortNames = diverNames(view, lang, { short: true });
  return view.divers.flatMap((diver, seat) => {
    const { status, depth } = diver;
    const marked = phase.type === 'over' ? phase.winners.includes(seat) : seat === view.seat;
    const pointer = marked ? (phase.type === 'over' ? '★' : '►') : ' ';
    const place = hasEnded(diver) ? say.status[status] : `${ARROWS[status]} ${depth}`;
    const room = width - INDENT.length - place.length;
    const name = names[seat] ?? '';
    const who = pad(clip(name.length < room ? name : (shortNames[seat] ?? ''), room - 1), room);
    return [
      `${pointer}${paintBadge(` ${marks[seat]} `, seat, colors)} ${marked ? colors.bold(who) : who}${place}`,
      ...details(diver, view, width - INDENT.length, context).map((line) => INDENT + line),
    ];
  });
}

function details(diver: Diver, view: DiveView, width: number, { lang, colors }: Context): string[] {
  const say = gameWords[lang];
  const { cargo, score, hauls } = diver;
  const items = cargo.map((item) => (typeof item === 'number' ? `[${item}]` : itemText(item)));
  const load = (room: number): string =>
    items.length > 0
      ? colors.yellow(clip(items.join(''), room))
      : colors.dim(clip(say.empty, room));
  if (view.rules === 'classic') return [hasEnded(diver) ? say.points(score) : load(width)];

  const sum = `${scoreSum(diver)} = ${score}`;
  const total =
    hauls.length > 1 ? (sum.length > width ? sum.replaceAll(' ', '') : sum) : say.points(score);
  if (view.divers.length <= MOST_WITH_THREE_LINES) return [load(width), total];
  return [hasEnded(diver) ? total : pad(load(width - 5), width - 4) + pad(`$${score}`, 4, 'right')];
}

function hasEnded({ status }: Diver): boolean {
  return status === 'aboard' || status === 'drowned';
}
