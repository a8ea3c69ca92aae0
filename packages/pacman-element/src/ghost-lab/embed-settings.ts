/** The lab's settings in the embed builder. */
import type { Catalogue } from '@fliperama/common';
import type { EmbedSettings } from '@fliperama/element-kit';

const en = {
  storageKey: {
    label: 'Keep the work as',
    help: 'Each student’s ghost stays in their browser. Give each lesson its own name, to keep them apart.',
  },
};

const words: Catalogue<typeof en> = {
  en,
  'pt-BR': {
    storageKey: {
      label: 'Guardar o trabalho como',
      help: 'O fantasma de cada estudante fica no seu navegador. Dê um nome a cada aula, para não misturá-los.',
    },
  },
};

/** The attributes that a site's owner may want, with their labels and help. */
export const ghostLabSettings: EmbedSettings = (lang) => [
  { name: 'storage-key', ...words[lang].storageKey, example: 'lesson-1' },
];
