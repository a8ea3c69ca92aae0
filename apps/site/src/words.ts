/** What the site says around the games. The games' rules come from their own packages. */
import type { Catalogue } from '@fliperama/common';

const en = {
  skip: 'Skip to the content',
  navigation: 'Games',
  otherLanguage: 'Português',
  toDark: 'Switch to the dark theme',
  toLight: 'Switch to the light theme',
  tagline: 'Classic games that show how they work',
  pitch: 'Play them here or in a terminal, take them apart in class, or put them in your own page.',
  play: 'Play',
  rules: 'How to play',
  inTerminal: 'In a terminal',
  footer:
    'Free software under the MIT licence. Inspired by Deep Sea Adventure (Oink Games) and Pac-Man (Bandai Namco), and not affiliated with their owners.',
  builder: {
    link: 'Embed',
    title: 'Embed a game',
    summary: 'One script tag puts any of these in your own page.',
    invitation: 'Build your embed',
    game: 'Game',
    automatic: 'default',
    language: {
      label: 'Language',
      help: 'By default a script follows your page, an iframe the reader’s browser, and a ready page this one.',
    },
    theme: {
      label: 'Theme',
      help: 'By default a script follows your page, and the others the reader’s system.',
      choices: { light: 'Light', dark: 'Dark' },
    },
    preview: 'Preview',
    previewNote: 'Nothing that you do here is kept.',
    script: 'With a script',
    scriptNote: 'Save the script beside your page. It needs no other file, and works offline.',
    iframe: 'With an iframe',
    iframeNote: 'For platforms that allow no scripts. The game is served from this site.',
    copy: 'Copy',
    copied: 'Copied',
    selected: 'Selected: press Ctrl+C',
    download: 'Download',
    downloadPage: 'Download a ready page',
    downloadFailed: 'The script could not be fetched. Try again.',
  },
  pages: {
    dive: {
      link: 'Dive',
      title: 'The dive',
      summary: 'Push your luck on one shared air tank, with a coach that knows the best move.',
    },
    pacman: {
      link: 'Pac-Man',
      title: 'Pac-Man',
      summary:
        'Every ghost is a finite automaton on its own thread. Watch it think while it hunts you.',
    },
    'ghost-lab': {
      link: 'Ghost lab',
      title: 'The ghost lab',
      summary:
        'Draw an automaton, set it loose as a ghost, and see the tiles where it never finds you.',
    },
    elves: {
      link: 'Elves',
      title: 'The elf army',
      summary: 'Green elves, night elves and a horde of dwarves. Which strategy wins the battle?',
    },
  },
};

/** The site's words in one language. */
export type Words = typeof en;

/** The name of a game's page, which is also that of its HTML file, its script and its tag. */
export type PageName = keyof Words['pages'];

/** The site's words in each language. */
export const words: Catalogue<Words> = {
  en,
  'pt-BR': {
    skip: 'Pular para o conteúdo',
    navigation: 'Jogos',
    otherLanguage: 'English',
    toDark: 'Mudar para o tema escuro',
    toLight: 'Mudar para o tema claro',
    tagline: 'Jogos clássicos que mostram como funcionam',
    pitch: 'Jogue aqui ou no terminal, desmonte em sala de aula ou coloque na sua própria página.',
    play: 'Jogar',
    rules: 'Como jogar',
    inTerminal: 'No terminal',
    footer:
      'Software livre sob a licença MIT. Inspirado em Deep Sea Adventure (Oink Games) e Pac-Man (Bandai Namco), sem vínculo com seus donos.',
    builder: {
      link: 'Incorporar',
      title: 'Incorpore um jogo',
      summary: 'Uma tag de script coloca qualquer um deles na sua página.',
      invitation: 'Monte o seu código',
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
      script: 'Com um script',
      scriptNote:
        'Salve o script ao lado da sua página. Ele não precisa de outro arquivo e funciona offline.',
      iframe: 'Com um iframe',
      iframeNote: 'Para plataformas que não aceitam scripts. O jogo é servido por este site.',
      copy: 'Copiar',
      copied: 'Copiado',
      selected: 'Selecionado: tecle Ctrl+C',
      download: 'Baixar',
      downloadPage: 'Baixar uma página pronta',
      downloadFailed: 'Não foi possível baixar o script. Tente de novo.',
    },
    pages: {
      dive: {
        link: 'Mergulho',
        title: 'O mergulho',
        summary:
          'Arrisque a sorte com um só tanque de ar, e um treinador que sabe a melhor jogada.',
      },
      pacman: {
        link: 'Pac-Man',
        title: 'Pac-Man',
        summary:
          'Cada fantasma é um autômato finito na sua própria thread. Veja-o pensar enquanto caça você.',
      },
      'ghost-lab': {
        link: 'Laboratório',
        title: 'O laboratório',
        summary:
          'Desenhe um autômato, solte-o como fantasma e veja as casas onde ele nunca acha você.',
      },
      elves: {
        link: 'Elfos',
        title: 'O exército de elfos',
        summary:
          'Elfos verdes, elfos noturnos e uma horda de anões. Qual estratégia vence a batalha?',
      },
    },
  },
};

/** The games' pages, in the order of the navigation. */
export const pageNames = Object.keys(en.pages) as PageName[];
