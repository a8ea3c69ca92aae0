/** What only the element says, in Brazilian Portuguese. */
import { formatNumber } from '@fliperama/common';
import type * as en from './en.ts';

const n = (value: number): string => formatNumber(value, 'pt-BR');
const some = (count: number, one: string, many = `${one}s`): string =>
  `${n(count)} ${count === 1 ? one : many}`;
const either = (items: readonly string[]): string =>
  new Intl.ListFormat('pt-BR', { type: 'disjunction' }).format(items);

/** The tabs, and the battle's controls. */
export const battle: typeof en.battle = {
  sides: 'Os dois lados',
  attack: 'Atacar',
  attackAgain: 'Atacar de novo',
  reset: 'Recomeçar',
  loading: 'Carregando…',
  ready: 'Escolha uma estratégia e envie a primeira onda.',
  wave: (wave) => `Onda ${n(wave)}`,
  showMore: (hidden) => `Mostrar mais (faltam ${n(hidden)})`,
  tabs: {
    battle: 'Batalha',
    compare: 'Comparar',
    campaign: 'Campanha',
    army: 'Exército',
    horde: 'Horda',
  },
  own: 'A sua própria estratégia.',
  pause: 'Pausar',
  play: 'Seguir',
  step: 'Passo',
  skip: 'Pular',
  speed: 'Velocidade',
  arrow: (number, all) => `Flecha ${n(number)} de ${n(all)}`,
  hit: (elf, dwarf) => `${elf} acerta ${dwarf}.`,
  kill: (elf, dwarf) => `${elf} derruba ${dwarf}!`,
  waste: (elf, dwarf) => `${elf} atira em vão em ${dwarf}.`,
};

/** A wave's report. */
export const report: typeof en.report = {
  arrows: (count) => some(count, 'flecha'),
  kills: (count) => some(count, 'abate'),
  wasted: (count) => `${n(count)} em vão`,
  survivors: 'Salvar o que restou',
};

/** The forecasts and the roster editor. */
export const planner: typeof en.planner = {
  opened: (file) => `Arquivo ${file} aberto.`,
  unfinished: 'Uma lista tem problemas (⚠). Até a correção, vale a última versão sem erros.',
  findPlan: 'Achar o melhor plano',
  waveLimit: 'Limite de ondas',
  chart: (what, from, to) => `${what}: de ${n(from)} para ${n(to)}`,
  forecast: (waves) =>
    `Uma previsão feita com cópias, a partir do ${waves > 0 ? `fim da onda ${n(waves)}` : 'início da batalha'}.`,
  working: 'Calculando…',
  fields: {
    name: 'Nome',
    kind: 'Tipo',
    life: 'Vida',
    arrows: 'Flechas',
    experience: 'XP',
    count: 'Qtde.',
  },
  row: (number) => `linha ${n(number)}`,
  rows: (from, to, all) => `${n(from)}–${n(to)} de ${n(all)}`,
  add: 'Adicionar',
  remove: 'Remover',
  undo: 'Desfazer',
  open: 'Abrir…',
  download: 'Baixar',
  previous: 'Anterior',
  next: 'Próxima',
  editing: (formats) =>
    `Uma alteração recomeça a batalha. Você também pode soltar aqui um ${either(formats)}.`,
  unsaved: 'Estas alterações se perdem com a página, a menos que você as baixe.',
};

/** The embed builder's labels and help. */
export const settings: typeof en.settings = {
  missions: { label: 'Missões', help: 'Abre as doze missões, no lugar do modo livre abaixo.' },
  strategy: { label: 'Estratégia', help: 'Quem atira, e em que ordem. Quem joga pode trocar.' },
  horde: { label: 'Horda', help: 'Quantos anões são.' },
};
