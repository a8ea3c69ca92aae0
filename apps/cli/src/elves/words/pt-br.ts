/** What only the `elves` commands say, in Brazilian Portuguese. */
import { formatNumber } from '@fliperama/common';
import type * as en from './en.ts';

const n = (value: number): string => formatNumber(value, 'pt-BR');
const some = (count: number, one: string, many = `${one}s`): string =>
  `${n(count)} ${count === 1 ? one : many}`;
const either = (items: readonly string[]): string => items.join(', ').replace(/, (?!.*, )/, ' ou ');

/** The game's rows in the menu. */
export const menu: typeof en.menu = {
  missions: { label: 'Missões dos elfos', hint: 'doze batalhas, cada uma um quebra-cabeça' },
  daily: { label: 'Os elfos do dia', hint: 'uma missão para todos, uma tentativa' },
  label: 'O exército de elfos',
  hint: 'escolha uma estratégia e ataque os anões',
};

/** What each command does. */
export const summaries: typeof en.summaries = {
  elves: 'envia um exército de elfos contra uma horda de anões',
  missions: 'lista as doze missões, com objetivos e pares',
  mission: 'joga uma missão, ou testa um plano nela',
  daily: 'joga a missão do dia, em uma só tentativa',
  challenge: 'joga a missão de um desafio, contra os pontos de quem o mandou',
  solve: 'acha o melhor plano para uma missão, ou para as suas listas',
  attack: 'envia uma onda e mostra quem atirou, quem ficou de fora e o que restou',
  compare: 'testa cada estratégia na mesma batalha e diz qual é melhor em quê',
  campaign: 'envia onda após onda e diz por que a campanha parou',
  play: 'escolha a estratégia de cada onda, até a batalha acabar',
};

/** The flags' help. */
export const flags: typeof en.flags = {
  plan: 'uma ordem por onda, separadas por vírgulas; as que sobram são ignoradas',
  date: 'treina a missão de outro dia, como 2026-12-25',
  mission: 'resolve esta missão, e não as listas',
  mostWaves: 'vence em até este número de ondas (1000 se omitido)',
  maxLost: 'perde no máximo este número de elfos',
  maxWasted: 'desperdiça no máximo este número de flechas',
  horde: 'os anões: um arquivo, ou quantos são',
  rival: 'o seu ./arquivo.mjs, para comparar com as outras; pode repetir',
  log: 'grava cada disparo em CSV; - é a saída padrão',
  waves: 'para após este número de ondas (1000 se omitido)',
  army: (formats) => `os elfos, em ${either(formats)}; - é a entrada padrão`,
  strategy: (names) => either([...names, 'o seu ./arquivo.mjs']),
  saveArmy: (endings) => `salva o que restou do exército, em ${either(endings)}`,
  saveHorde: (endings) => `salva o que restou da horda, em ${either(endings)}`,
};

/** Questions and reports. */
export const reports: typeof en.reports = {
  leave: 'Sair do campo',
  ask: (wave) => `Qual estratégia para a onda ${n(wave)}?`,
  seeJson: 'As listas longas foram encurtadas; --json traz todas as unidades.',
  elves: (count) => some(count, 'elfo'),
  saved: (file) => `Salvo em ${file}`,
  headingBreak: / (?=\S{4,}$|em )/,
};

/** The missions' lists and questions. */
export const missions: typeof en.missions = {
  heading: 'Missões dos elfos',
  whichMission: 'Qual missão?',
  whichOrder: (wave) => `Qual ordem para a onda ${n(wave)}?`,
  whatNext: 'E agora?',
  howToStart: 'Para jogar: fliperama elves mission 1',
  friendsPlan: 'As ordens de quem desafiou',
  today: 'Missão de hoje',
  notPlayed: 'ainda não jogada',
  begun: 'começada',
};

/** What can go wrong with the flags, with a strategy's file, or with saving. */
export const problems: typeof en.problems = {
  'plan-without-mission': '--plan pede uma missão, como em: elves mission 1 --plan night-last',
  'mission-and-rosters': (flag) =>
    `Uma missão tem forças e objetivo próprios, então ${flag} não combina com --mission.`,
  'too-large-to-read': (megabytes) =>
    `A lista passa do limite de leitura de ${megabytes} MB. Em CSV fica menor que em JSON.`,
  'strategy-not-loaded': (reasons) => `Não foi possível carregar a estratégia. ${reasons['pt-BR']}`,
  'no-default-export':
    'O arquivo não tem exportação padrão. Escreva: export default { name, plan }',
};
