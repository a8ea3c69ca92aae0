/** The dive's settings in the embed builder. */
import { builtInBots } from '@fliperama/dive-core/bots';
import { DEFAULT_AIR, gameWords } from '@fliperama/dive-core/internal';
import type { EmbedSettings } from '@fliperama/element-kit';
import { embedWords } from './words/index.ts';

/** The attributes that a site's owner may want, with their labels and help. */
export const diveSettings: EmbedSettings = (lang) => {
  const say = embedWords[lang];
  const bots = new Intl.ListFormat(lang).format(builtInBots());
  return [
    {
      name: 'players',
      label: say.players.label,
      help: say.players.help(bots),
      example: 'Ana,bot:expert',
    },
    { name: 'rules', ...say.rules, choices: gameWords[lang].ruleNames },
    { name: 'air', ...say.air, example: String(DEFAULT_AIR) },
    { name: 'seed', ...say.seed, example: '7' },
    { name: 'assist', ...say.assist },
    { name: 'storage-key', ...say.storageKey, example: 'my-dive' },
  ];
};
