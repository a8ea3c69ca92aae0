/** Puts events and questions into sentences. People's names come out as they were given. */
import type { Lang } from '@fliperama/common';
import type { DiveEvent } from '../game/events.ts';
import { MAX_CARGO, valuesIn, zoneAt } from '../game/sea.ts';
import { diverAt, stackHere, type DiveView, type Rules } from '../game/state.ts';
import { gameWords, type DiveWords } from '../words/index.ts';
import { diverName, diverNames } from './names.ts';

/** The story of one turn, or of a dive's end. */
export interface Paragraph {
  /** Whose turn it was; the end has no seat. */
  readonly seat?: number;
  readonly text: string;
}

/** Tells the events, one paragraph for each turn. */
export function narrate(events: readonly DiveEvent[], view: DiveView, lang: Lang): Paragraph[] {
  const say = gameWords[lang];
  const names = diverNames(view, lang);
  const paragraphs: { seat?: number; text: string }[] = [];
  for (const event of events) {
    const seat = 'seat' in event && event.type !== 'drowned' ? event.seat : undefined;
    const sentence = tell(event, names, say);
    const open = paragraphs.at(-1);
    if (open && open.seat === seat && event.type !== 'turn-began') open.text += ` ${sentence}`;
    else paragraphs.push({ seat, text: sentence });
  }
  return paragraphs;
}

function tell(event: DiveEvent, names: readonly string[], say: DiveWords): string {
  if ('seat' in event) return say.event(event, names[event.seat] ?? '');
  if (event.type === 'dive-began') return say.diveBegan(event.dive, event.places);
  return say.ending[event.reason];
}

/** The question that the game is waiting on, or its result once it is over. */
export function headline(view: DiveView, lang: Lang): string {
  const say = gameWords[lang];
  const { phase } = view;
  const { depth, cargo } = diverAt(view);
  const name = diverName(view, lang);
  switch (phase.type) {
    case 'direction':
      return say.askDirection(name);
    case 'hunt': {
      if (view.rules === 'classic') return say.askHunt(name, depth, ...valuesIn(zoneAt(depth)));
      const levels = stackHere(view);
      if (levels.length === 0) return say.askDrop(name);
      const bound = (end: 0 | 1): number =>
        levels.reduce((sum, level) => sum + valuesIn(level - 1)[end], 0);
      return say.askTake(name, levels, bound(0), bound(1));
    }
    case 'find':
      return (cargo.length < MAX_CARGO ? say.askKeep : say.askSwap)(name, phase.value);
    case 'over': {
      const winners = phase.winners.map((seat) => diverAt(view, seat));
      const score = winners[0]?.score ?? 0;
      const result = say.result(
        phase.winners.map((seat) => diverName(view, lang, seat)),
        score,
      );
      const level = view.divers.filter((diver) => diver.score === score);
      const broken = view.rules === 'board' && score > 0 && level.length > winners.length;
      return broken ? `${result} ${say.tieBreak}` : result;
    }
  }
}

/** How to play under a rule set, in short sections. */
export function howToPlay(
  rules: Rules,
  air: number,
  lang: Lang,
): readonly (readonly [heading: string, text: string])[] {
  const say = gameWords[lang];
  return rules === 'board' ? say.boardRules(air) : say.rules(air);
}
