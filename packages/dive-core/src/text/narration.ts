/** Puts events and rules into sentences. People's names come out as they were given. */
import type { Lang } from '@fliperama/common';
import type { DiveEvent } from '../game/events.ts';
import type { DiveView, Rules } from '../game/state.ts';
import { ruleWords, storyWords } from '../words/index.ts';
import { diverNames } from './names.ts';

/** The story of one turn, or of a dive's end. */
export interface Paragraph {
  /** Whose turn it was; the end has no seat. */
  readonly seat?: number;
  readonly text: string;
}

/** Tells the events, one paragraph for each turn. */
export function narrate(events: readonly DiveEvent[], view: DiveView, lang: Lang): Paragraph[] {
  const say = storyWords[lang];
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

function tell(event: DiveEvent, names: readonly string[], say: typeof storyWords.en): string {
  if ('seat' in event) return say.event(event, names[event.seat] ?? '');
  if (event.type === 'dive-began') return say.diveBegan(event.dive, event.places);
  return say.ending[event.reason];
}

/** How to play under a rule set, in short sections. */
export function howToPlay(
  rules: Rules,
  air: number,
  lang: Lang,
): readonly (readonly [heading: string, text: string])[] {
  const say = ruleWords[lang];
  return rules === 'board' ? say.boardRules(air) : say.rules(air);
}
