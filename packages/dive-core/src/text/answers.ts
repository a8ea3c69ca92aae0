/** Actions as a player types them. */
import { FliperamaError, defaultLang, langs, type Lang } from '@fliperama/common';
import { legalActions, type DiveAction } from '../game/actions.ts';
import { refusal } from '../game/problems.ts';
import type { DiveView } from '../game/state.ts';
import { answerWords } from '../words/index.ts';

const typeOfWord = new Map(
  langs.flatMap((lang) =>
    Object.entries(answerWords[lang]).flatMap(([type, list]) =>
      list.map((word) => [word, type as DiveAction['type']] as const),
    ),
  ),
);

/** What to type for an action, such as `search` or `drop 2`. Places in the cargo count from 1. */
export function makeAnswer(action: DiveAction, lang: Lang = defaultLang): string {
  const [word] = answerWords[lang][action.type];
  return 'index' in action ? `${word} ${action.index + 1}` : word;
}

/** Reads an option's number, or its words in any language. Throws, with the reason, unless it is legal. */
export function parseAnswer(text: string, view: DiveView): DiveAction {
  const action = read(text.trim().toLowerCase(), view);
  const problem = refusal(view, action);
  if (problem) throw new FliperamaError(problem);
  return action as DiveAction;
}

function read(text: string, view: DiveView): DiveAction | undefined {
  if (/^\d+$/.test(text)) return legalActions(view)[Number(text) - 1];
  const [, word = '', place = ''] = /^([a-z]+)\s*(\d*)$/.exec(text) ?? [];
  const type = typeOfWord.get(word);
  if (type === 'drop' || type === 'swap') return { type, index: Number(place) - 1 };
  if (!type || place) return undefined;
  // Whichever word a player has learnt for getting treasure works under both rule sets.
  if (view.rules === 'board') return { type: type === 'search' || type === 'keep' ? 'take' : type };
  return { type: type === 'take' ? 'keep' : type };
}
