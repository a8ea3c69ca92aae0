/** What the embed builder says, in Brazilian Portuguese. */
import type * as en from './en.ts';

/** What the page is called, and what it offers. */
export const pageWords: typeof en.pageWords = {
  link: 'Incorporar',
  title: 'Incorpore um jogo',
  summary: 'Uma tag de script coloca qualquer um deles na sua página.',
};

/** The form, the snippets and the preview. */
export const builderWords: typeof en.builderWords = {
  game: 'Jogo',
  automatic: 'padrão',
  language: {
    label: 'Idioma',
    help: 'Por padrão, o script segue a sua página, o iframe segue o navegador de quem lê, e a página pronta segue esta.',
  },
  theme: {
    label: 'Tema',
    help: 'Por padrão, o script segue a sua página, e os outros seguem o sistema de quem lê.',
    choices: { light: 'Claro', dark: 'Escuro' },
  },
  preview: 'Prévia',
  previewNote: 'Nada do que você fizer aqui fica guardado.',
  module: 'Com um módulo',
  moduleNote: 'O mais leve: baixa um idioma deste site, e o resto quando for preciso.',
  script: 'Com um script',
  scriptNote:
    'Salve o script ao lado da sua página. Ele não precisa de outro arquivo e funciona offline.',
  iframe: 'Com um iframe',
  iframeNote:
    'O jogo é servido por este site. O script ajusta a altura; onde scripts não são aceitos, deixe-o de fora.',
  copy: 'Copiar',
  copied: 'Copiado',
  selected: 'Selecionado: tecle Ctrl+C',
  download: 'Baixar',
  downloadPage: 'Baixar uma página pronta',
  downloadFailed: 'Não foi possível baixar o script. Tente de novo.',
};
