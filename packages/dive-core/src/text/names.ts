/** What the divers are called on a screen. States, saves and JSON keep the seats' own names. */
import type { Lang } from '@fliperama/common';
import { botOf } from '../game/seats.ts';
import type { DiveView } from '../game/state.ts';
import { gameWords } from '../words/index.ts';

const MAX_FILE_NAME = 16;

/** A bot's translated label, or else its bare name: `Greedy`, or `mine` for `./mine.mjs`. */
function kindOf(bot: string, lang: Lang): string {
  const builtIn = Object.entries(gameWords[lang].botKinds).find(([key]) => key === bot);
  const file = bot.replace(/^.*[/\\]|\.\w+$/g, '');
  return builtIn?.[1] ?? [...file].slice(0, MAX_FILE_NAME).join('');
}

/** What a bot is called: `Greedy bot` for `greedy`. */
export function botName(bot: string, lang: Lang): string {
  return gameWords[lang].bot(kindOf(bot, lang));
}

/**
 * A different name for each seat: a person's as it was given, and `Greedy bot 2` for `bot:greedy#2`.
 * Where room is `short`, that is `Greedy 2`.
 */
export function diverNames(
  { divers }: { readonly divers: readonly { readonly name: string }[] },
  lang: Lang,
  { short = false } = {},
): string[] {
  const names = divers.map(({ name }) => name);
  for (const [seat, { name }] of divers.entries()) {
    const bot = botOf(name);
    if (bot === undefined) continue;
    const plain = short ? kindOf(bot, lang) : botName(bot, lang);
    let number = Number(/#(\d{1,3})$/.exec(name)?.[1] ?? 1);
    const numbered = (): string => (number === 1 ? plain : `${plain} ${number}`);
    while (names.includes(numbered())) number++;
    names[seat] = numbered();
  }
  return names;
}

/** The name on screen of the diver in a seat, by default the one whose turn it is. */
export function diverName(view: DiveView, lang: Lang, seat = view.seat): string {
  return diverNames(view, lang)[seat] ?? '';
}
