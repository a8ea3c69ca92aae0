/** What only the `elves` commands say, in Brazilian Portuguese. */
import { formatNumber } from '@fliperama/common';
import type * as en from './en.ts';

const n = (value: number): string => formatNumber(value, 'pt-BR');
const some = (count: number, one: string, many = `${one}s`): string =>
  `${n(count)} ${count === 1 ? one : many}`;
const either = (items: readonly string[]): string =>
  new Intl.ListFormat('pt-BR', { type: 'disjunction' }).format(items);

/** The game's row in the menu. */
export const menu: typeof en.menu = {
  label: 'O exército de elfos',
  hint: 'escolha uma estratégia e ataque os anões',
};

/** What each command does. */
export const summaries: typeof en.summaries = {
  elves: 'envia um exército de elfos contra uma horda de anões',
  attack: 'envia uma onda e mostra quem atirou, quem ficou de fora e o que restou',
  compare: 'testa cada estratégia na mesma batalha e diz qual é melhor em quê',
  campaign: 'envia onda após onda e diz por que a campanha parou',
  play: 'escolha a estratégia de cada onda, até a batalha acabar',
};

/** The flags' help. */
export const flags: typeof en.flags = {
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

/** What can go wrong with a strategy's file, or with saving. */
export const problems: typeof en.problems = {
  'too-large-to-read': (megabytes) =>
    `A lista passa do limite de leitura de ${megabytes} MB. Em CSV fica menor que em JSON.`,
  'strategy-not-loaded': (reasons) => `Não foi possível carregar a estratégia. ${reasons['pt-BR']}`,
  'no-default-export':
    'O arquivo não tem exportação padrão. Escreva: export default { name, plan }',
};
