/** The game as lines of text. Players' names are made safe here. */
import type { Lang } from '@fliperama/common';
import { legalActions, type DiveEvent, type DiveView } from '@fliperama/dive-core';
import { diverAt } from '@fliperama/dive-core/internal';
import { makeAnswer, narrate, words } from '@fliperama/dive-core/words';
import cellWidth from 'fast-string-width';
import type { Context } from '../shell/context.ts';
import { clip, pad } from '../shell/layout.ts';
import { plain } from '../shell/plain.ts';

const NAME_WIDTH = 24;

/** The view with names that are fit to print. Everything printed is made from this. */
export function printable(view: DiveView): DiveView {
  const divers = view.divers.map((diver) => ({
    ...diver,
    name: clip(plain(diver.name), NAME_WIDTH),
  }));
  return { ...view, divers };
}

/** Fills lines of at most `width` cells with the pieces, never splitting one. */
export function fill(pieces: readonly string[], width: number, gap = ' '): string[] {
  const lines: string[] = [];
  for (const piece of pieces) {
    const open = lines.at(-1);
    if (open !== undefined && cellWidth(open + gap + piece) <= width) {
      lines[lines.length - 1] += gap + piece;
    } else lines.push(piece);
  }
  return lines;
}

/** The narration of some events, with each turn's later lines indented. */
export function storyLines(
  events: readonly DiveEvent[],
  view: DiveView,
  lang: Lang,
  width: number,
): string[] {
  return narrate(events, view, lang).flatMap(({ text }) =>
    fill(text.split(' '), width - 2).map((line, index) => (index > 0 ? `  ${line}` : line)),
  );
}

/** The air, and where everyone is with what: all that the picture of the sea shows. */
export function statusLines(view: DiveView, lang: Lang, width: number): string[] {
  const say = words[lang];
  const divers = view.divers.map(({ name, status, depth, cargo, score }) => {
    const place = status === 'aboard' ? say.points(score) : say.depth(depth);
    return `${name}: ${say.status[status]}, ${place} [${cargo.join(' ')}]`;
  });
  return fill([`${say.air} ${view.air}/${view.tank}`, ...divers], width, ' | ');
}

/** Each legal action with its number and its words. */
export function optionLines(view: DiveView, { lang, colors }: Context, width: number): string[] {
  const { cargo } = diverAt(view);
  const options = legalActions(view).map((action, index) => {
    const note = 'index' in action ? ` (${words[lang].item(cargo[action.index] ?? 0)})` : '';
    return `${colors.bold(colors.cyan(`[${index + 1}]`))} ${makeAnswer(action, lang)}${note}`;
  });
  return fill(options, width, '   ');
}

/** The rules, with their headings in a column. */
export function ruleLines(air: number, { lang, colors }: Context, width: number): string[] {
  return words[lang]
    .rules(air)
    .flatMap(([heading, text]) =>
      fill(text.split(' '), width - 12).map(
        (line, index) => colors.bold(pad(index === 0 ? heading : '', 12)) + line,
      ),
    );
}
