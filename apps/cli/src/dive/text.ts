/** The game as lines of text. Players' names are made safe here. */
import type { Lang } from '@fliperama/common';
import {
  botOf,
  legalActions,
  type DiveEvent,
  type DiveView,
  type Item,
  type Rules,
} from '@fliperama/dive-core';
import {
  DIVES,
  coachWords,
  diverAt,
  diverNames,
  gameWords,
  hintText,
} from '@fliperama/dive-core/internal';
import type { Hints } from '@fliperama/dive-core/solver';
import { howToPlay, makeAnswer, narrate } from '@fliperama/dive-core/words';
import type { Context } from '../shell/context.ts';
import { clip, pad, table } from '../shell/layout.ts';
import { plain } from '../shell/plain.ts';
import { fill, wrap } from '../shell/wrap.ts';
import { chipsText } from './sea.ts';

const NAME_WIDTH = 24;

/** The view with names that are fit to print. Everything printed is made from this. */
export function printable(view: DiveView): DiveView {
  const divers = view.divers.map((diver) => ({
    ...diver,
    // A bot is called after the end of its path, which clipping would cut off.
    name: botOf(diver.name) ? plain(diver.name) : clip(plain(diver.name), NAME_WIDTH),
  }));
  return { ...view, divers };
}

/** The narration of some events, with each turn's later lines indented. */
export function storyLines(
  events: readonly DiveEvent[],
  view: DiveView,
  lang: Lang,
  width: number,
): string[] {
  return narrate(events, view, lang).flatMap(({ text }) =>
    wrap(text, width - 2).map((line, index) => (index > 0 ? `  ${line}` : line)),
  );
}

/** The air, and where everyone is with what: all that the picture of the sea shows. */
export function statusLines(view: DiveView, lang: Lang, width: number): string[] {
  const say = gameWords[lang];
  const board = view.rules === 'board';
  const names = diverNames(view, lang);
  const divers = view.divers.map(({ status, depth, cargo, score }, seat) => {
    const place = status === 'aboard' ? say.points(score) : say.depth(depth);
    const banked = board && status !== 'aboard' ? `, ${say.points(score)}` : '';
    return `${names[seat]}: ${say.status[status]}, ${place} [${cargo.map(itemText).join(' ')}]${banked}`;
  });
  const air = `${say.air} ${view.air}/${view.tank}`;
  if (!board) return fill([air, ...divers], width, ' | ');
  const places = view.trail.map(
    (stack, at) => `${at + 1}:${stack.length > 0 ? chipsText(stack) : '·'}`,
  );
  return [
    ...fill([say.dive(view.dive, DIVES.board), air, ...divers], width, ' | '),
    ...fill([say.trail, ...places], width),
  ];
}

/** A treasure's value, or the levels of what is face down. */
export function itemText(item: Item): string {
  return typeof item === 'number' ? String(item) : chipsText(item);
}

/** Each legal action with its number and its words; with `hints`, one to a line with its worth. */
export function optionLines(
  view: DiveView,
  { lang, colors }: Context,
  width: number,
  hints?: Hints,
): string[] {
  const { cargo } = diverAt(view);
  const options = legalActions(view).map((action, index) => {
    const note = 'index' in action ? ` (${gameWords[lang].item(cargo[action.index] ?? 0)})` : '';
    return `${colors.bold(colors.cyan(`[${index + 1}]`))} ${makeAnswer(action, lang)}${note}`;
  });
  if (!hints) return fill(options, width, '   ');
  const say = coachWords[lang];
  const rows = hints.actions.map((hint, index) => [
    options[index] ?? '',
    hintText(hint, lang),
    hint.best ? colors.green(`★ ${say.best}`) : '',
  ]);
  return [
    ...table(rows, 'lll'),
    ...wrap(hints.exact ? say.exact : say.estimates, width).map(colors.dim),
  ];
}

/** The rules, with their headings in a column. */
export function ruleLines(
  rules: Rules,
  air: number,
  { lang, colors }: Context,
  width: number,
): string[] {
  return howToPlay(rules, air, lang).flatMap(([heading, text]) =>
    wrap(text, width - 12).map(
      (line, index) => colors.bold(pad(index === 0 ? heading : '', 12)) + line,
    ),
  );
}
