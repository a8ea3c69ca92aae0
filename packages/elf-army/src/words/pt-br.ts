/** The Brazilian Portuguese words. */
import { formatNumber } from '@fliperama/common';
import type { Words } from './en.ts';

const n = (value: number): string => formatNumber(value, 'pt-BR');
const some = (count: number, one: string, many = `${one}s`): string =>
  `${n(count)} ${count === 1 ? one : many}`;
const ableElves = (count: number): string => some(count, 'elfo apto', 'elfos aptos');

/** The words in Brazilian Portuguese. */
export const ptBR: Words = {
  sides: 'Os dois lados',
  strategy: 'Estratégia',
  strategies: {
    'night-cap': 'Limite noturno',
    'night-last': 'Noturnos por último',
    alternating: 'Intercalada',
  },
  rules: {
    'night-cap': 'Ordem de alistamento; os noturnos disparam até 30% das intenções de ataque.',
    'night-last': 'Primeiro os verdes, por último os noturnos.',
    alternating: 'Metade verdes e metade noturnos, um de cada vez.',
  },
  options: { wholeElves: 'Elfos inteiros', trim: 'Equilibrar' },
  optionRules: {
    wholeElves: 'limita os elfos em vez dos disparos',
    trim: 'se faltar par, envia o maior pelotão equilibrado',
  },
  kinds: { green: 'verde', night: 'noturno' },
  reasons: {
    dead: 'morto',
    'no-arrows': 'sem flechas',
    'no-targets': 'nenhum anão para acertar',
    'night-cap': 'limite noturno atingido',
    unpaired: 'sem par do outro tipo',
    'held-back': 'poupado pela estratégia',
  },
  columns: {
    elf: 'Elfo',
    dwarf: 'Anão',
    kind: 'Tipo',
    life: 'Vida',
    arrows: 'Flechas',
    experience: 'XP',
    shots: 'Disparos',
    wasted: 'Em vão',
    kills: 'Abates',
  },
  order: 'Ordem do ataque',
  satOut: 'Ficaram de fora',
  left: 'O que restou',
  nobody: 'Ninguém.',
  fallen: 'caído',
  attack: 'Atacar',
  attackAgain: 'Atacar de novo',
  reset: 'Recomeçar',
  leave: 'Sair do campo',
  loading: 'Carregando as tropas…',
  ready: 'Escolha uma estratégia e envie a primeira onda.',
  key: 'Elfos verdes (capuz) atiram sem custo. Os noturnos (lua) pagam 5% da vida por flecha.',
  ask: (wave) => `Qual estratégia para a onda ${n(wave)}?`,
  wave: (wave) => `Onda ${n(wave)}`,
  more: (count) => `… e mais ${n(count)}`,
  showMore: (hidden) => `Mostrar mais (faltam ${n(hidden)})`,
  seeJson: 'As listas longas foram encurtadas; --json traz todas as unidades.',
  elves: (count) => some(count, 'elfo'),
  arrows: (count) => some(count, 'flecha'),
  kills: (count) => some(count, 'abate'),
  wasted: (count) => `${n(count)} em vão`,
  armyLeft: (able, all) => `${n(able)} de ${ableElves(all)}`,
  hordeLeft: (alive, all) => `${n(alive)} de ${some(all, 'anão', 'anões')} de pé`,
  outcome: ({ shots, nightShots, wasted, damage, kills }) =>
    `${some(shots, 'flecha')} (${n(nightShots)} de noturnos, ${n(wasted)} em vão), ${n(damage)} de dano. ` +
    (kills === 0 ? 'Nenhum anão caiu.' : `${some(kills, 'anão caiu', 'anões caíram')}.`),
  ends: {
    'horde-dead': 'Não resta nenhum anão de pé. A floresta está a salvo!',
    'no-able-elves': 'Nenhum elfo pode atirar. A horda fica com o campo.',
  },
  explain: {
    noTargets: 'Não há anão de pé, então ninguém atira.',
    noElves: 'Não há elfo vivo com flechas, então ninguém atira.',
    nightCap: (able, targets, limit, fired) =>
      `${ableElves(able)} × ${some(targets, 'alvo')} = ${some(able * targets, 'intenção', 'intenções')} de ataque. Os noturnos podem disparar 30% disso, arredondando para baixo: ${n(limit)}. Dispararam ${n(fired)}.`,
    wholeElves: (able, places, night) =>
      `30% de ${ableElves(able)}, arredondando para baixo, dá vaga para ${some(places, 'noturno')}. O exército tinha ${n(night)} a postos.`,
    nightLast: (green, night) =>
      `Primeiro ${some(green, 'verde')}, depois ${some(night, 'noturno')}, cada tipo em ordem de alistamento.`,
    alternating: (green, night, pairs) =>
      `Os elfos aptos, ${some(green, 'verde')} e ${some(night, 'noturno')}, formam ${some(pairs, 'par', 'pares')}. Os tipos se revezam, a começar pelo primeiro elfo apto.`,
  },
};
