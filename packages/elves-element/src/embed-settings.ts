/** The elf army's settings in the embed builder. */
import type { EmbedSettings } from '@fliperama/element-kit';
import { builtIns, strategyLabel } from '@fliperama/elf-army/internal';
import { settingsWords } from './words/index.ts';

/** The attributes that a site's owner may want, with their labels and help. */
export const elvesSettings: EmbedSettings = (lang) => {
  const say = settingsWords[lang];
  const choices = Object.fromEntries(
    builtIns.map(({ name }) => [name, strategyLabel({ name }, lang)]),
  );
  return [
    { name: 'missions', ...say.missions },
    { name: 'strategy', ...say.strategy, choices },
    { name: 'horde', ...say.horde, example: '12' },
  ];
};
