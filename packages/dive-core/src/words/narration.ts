/** Puts events and questions into sentences. Names come out as they were given. */
import type { Lang } from '@fliperama/common';
import type { DiveEvent } from '../game/events.ts';
import { MAX_CARGO, valuesIn, zoneAt } from '../game/sea.ts';
import { diverAt, type DiveView } from '../game/state.ts';
import { words } from './catalogue.ts';

/** The story of one turn, or of the game's end. */
export interface Paragraph {
  /** Whose turn it was; the end has no seat. */
  readonly seat?: number;
  readonly text: string;
}

/** Tells the events, one paragraph for each turn. */
export function narrate(events: readonly DiveEvent[], view: DiveView, lang: Lang): Paragraph[] {
  const say = words[lang];
  const paragraphs: { seat?: number; text: string }[] = [];
  for (const event of events) {
    const seat = event.type === 'ended' || event.type === 'drowned' ? undefined : event.seat;
    const sentence =
      event.type === 'ended'
        ? say.ending(event.reason)
        : say.event(event, diverAt(view, event.seat).name);
    const open = paragraphs.at(-1);
    if (open && open.seat === seat && event.type !== 'turn-began') open.text += ` ${sentence}`;
    else paragraphs.push({ seat, text: sentence });
  }
  return paragraphs;
}

/** The question that the game is waiting on, or its result once it is over. */
export function headline(view: DiveView, lang: Lang): string {
  const [say, { phase }, { name, depth, cargo }] = [words[lang], view, diverAt(view)];
  switch (phase.type) {
    case 'direction':
      return say.askDirection(name);
    case 'hunt':
      return say.askHunt(name, depth, ...valuesIn(zoneAt(depth)));
    case 'find':
      return (cargo.length < MAX_CARGO ? say.askKeep : say.askSwap)(name, phase.value);
    case 'over': {
      const winners = phase.winners.map((seat) => diverAt(view, seat));
      return say.result(
        winners.map((winner) => winner.name),
        winners[0]?.score ?? 0,
      );
    }
  }
}
