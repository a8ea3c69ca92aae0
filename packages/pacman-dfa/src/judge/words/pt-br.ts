/** Blind spots and grades in Brazilian Portuguese. */
import type { en } from './en.ts';

/** The Portuguese catalogue. */
export const ptBR: typeof en = {
  blind: {
    title: (ghost) => `Pontos cegos de ${ghost}`,
    count: (safe, tiles, percent) =>
      `Parado, o Pac-Man nunca é pego em ${safe} das ${tiles} casas (${percent}%).`,
    none: (tiles) => `Parado, o Pac-Man é pego em todas as ${tiles} casas.`,
    undecided: (tiles) =>
      `Sem decisão: ${tiles}. Ali, uma hora de jogo não trouxe captura nem repetição.`,
    hint: (tile) => `Para ver o ciclo em que o fantasma fica preso, acrescente --tile ${tile}.`,
    legend: {
      safe: 'segura',
      caught: 'pego',
      undecided: 'sem decisão',
      start: 'início do fantasma',
      pacman: 'Pac-Man',
      path: 'caminho',
      loop: 'ciclo',
    },
    huntTitle: (ghost, tile) => `${ghost} caça um Pac-Man parado em ${tile}`,
    verdicts: {
      safe: (seconds, tiles) =>
        `Casa segura. Em ${seconds} s o fantasma entra num ciclo de ${tiles} passos e não sai mais:`,
      caught: (seconds) => `Pego em ${seconds} s:`,
      undecided: (seconds) => `Sem decisão: nem captura nem repetição em ${seconds} s. O começo:`,
    },
    columns: ['De', 'Vai para', 'Casas', 'Estados'],
    more: (legs) => `… e mais ${legs}; --json traz todos os passos.`,
  },
  grade: {
    progress: 'Corrigindo',
    columns: ['Arquivo', 'Estados', 'Mín.', 'Captura', 'IC 95%', 'Tempo', 'Cegos', 'Igual a'],
    invalid: 'inválido',
    yardsticks: 'Referências',
    notGraded: 'Sem nota',
    skipped: 'Ignorados',
    reasons: {
      'other-type': 'não é um autômato',
      archive: 'só zips são abertos; descompacte antes',
      hidden: 'arquivo oculto ou do sistema',
      link: 'atalho para uma pasta',
    },
    more: (count) => `… e mais ${count}`,
    terms: (games, seconds, maze, seed) =>
      `${games} partidas de ${seconds} s por fantasma, no labirinto ${maze}, com a semente ${seed}.`,
    summary: (valid, all) => `Válidos: ${valid} de ${all}.`,
    key: (tiles) => [
      'Mín.: estados do autômato mínimo. Tempo: média de segundos até a captura.',
      `Cegos: casas, entre ${tiles}, em que um Pac-Man parado nunca é pego.`,
    ],
    twins: 'Igual a: arquivos com o mesmo #número respondem igual a qualquer entrada.',
    undecided: '+: algumas casas ficaram sem decisão.',
    reproduce: 'Para repetir uma linha:',
    file: 'ARQUIVO',
  },
  sheet: {
    columns: {
      file: 'Arquivo',
      kind: 'Tipo',
      valid: 'Válido',
      states: 'Estados',
      minimalStates: 'Estados mínimos',
      catchRate: 'Taxa de captura (%)',
      low: 'IC 95% inferior (%)',
      high: 'IC 95% superior (%)',
      secondsToCatch: 'Segundos até a captura',
      blindSpots: 'Pontos cegos',
      undecided: 'Casas sem decisão',
      twinGroup: 'Grupo de iguais',
      behavesAs: 'Age como',
      games: 'Partidas',
      seed: 'Semente',
      problems: 'Problemas',
      warnings: 'Avisos',
    },
    submission: 'entrega',
    yardstick: 'referência',
    yes: 'sim',
    no: 'não',
  },
};
