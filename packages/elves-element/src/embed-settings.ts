/** The elf army's settings in the embed builder. */
import type { Catalogue } from '@fliperama/common';
import type { EmbedSettings } from '@fliperama/element-kit';
import { words as armyWords } from '@fliperama/elf-army/internal';

const en = {
  strategy: { label: 'Strategy', help: 'Who shoots, and in what order. The player can change it.' },
  horde: { label: 'Horde', help: 'How many dwarves there are.' },
};

const words: Catalogue<typeof en> = {
  en,
  'pt-BR': {
    strategy: { label: 'Estratégia', help: 'Quem atira, e em que ordem. Quem joga pode trocar.' },
    horde: { label: 'Horda', help: 'Quantos anões são.' },
  },
};

/** The attributes that a site's owner may want, with their labels and help. */
export const elvesSettings: EmbedSettings = (lang) => [
  { name: 'strategy', ...words[lang].strategy, choices: armyWords[lang].strategies },
  { name: 'horde', ...words[lang].horde, example: '12' },
];
