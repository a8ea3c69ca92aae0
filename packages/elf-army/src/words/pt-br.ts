/** All that the package says, in Brazilian Portuguese. */
import { describeDoubt, formatNumber, quote } from '@fliperama/common';
import * as en from './en.ts';

const n = (value: number): string => formatNumber(value, 'pt-BR');
const some = (count: number, one: string, many = `${one}s`): string =>
  `${n(count)} ${count === 1 ? one : many}`;
const ableElves = (count: number): string => some(count, 'elfo apto', 'elfos aptos');
const either = (items: readonly string[]): string =>
  new Intl.ListFormat('pt-BR', { type: 'disjunction' }).format(items);
const anyKind = (names: readonly en.KindName[]): string =>
  either(names.map((name) => kinds[name].label));

/** Each kind of elf, by its name in `elfKinds`. */
export const kinds: Record<en.KindName, en.KindWords> = {
  green: {
    label: 'verde',
    legend: 'Elfos verdes (capuz) atiram sem custo.',
    heading: 'Elfos verdes',
    rule: 'Começam com 100 de vida e 42 flechas, e ganham 2 de experiência por flecha.',
  },
  night: {
    label: 'noturno',
    spellings: ['noturna'],
    legend: 'Os noturnos (lua) pagam 5% da vida por flecha.',
    heading: 'Elfos noturnos',
    rule: 'Ganham 3 de experiência por flecha, mas pagam com 5% da vida. Com menos de 1 de vida, o elfo morre.',
  },
};

/** Each built-in strategy, by its name in `builtIns`. */
export const strategies: typeof en.strategies = {
  'night-cap': {
    label: 'Limite noturno',
    rule: 'Ordem de alistamento; os noturnos disparam até 30% das intenções de ataque.',
  },
  'night-last': {
    label: 'Noturnos por último',
    rule: 'Primeiro os verdes, por último os noturnos.',
  },
  alternating: { label: 'Intercalada', rule: 'Metade verdes e metade noturnos, um de cada vez.' },
};

/** The rules in brief, around those of the kinds. */
export const howToPlay: typeof en.howToPlay = {
  wave: {
    heading: 'Uma onda',
    rule: 'Um elfo de cada vez atira uma flecha em cada anão que estava de pé no início da onda. A flecha tira 10 dos 110 de vida do anão, e os anões nunca revidam.',
  },
  strategy: {
    heading: 'A estratégia',
    rule: 'Decide quem atira, e em que ordem. Nada é sorteado: o mesmo exército com a mesma estratégia dá sempre a mesma batalha.',
  },
};

/** A wave and the two sides. */
export const battle: typeof en.battle = {
  strategy: 'Estratégia',
  options: { wholeElves: 'Elfos inteiros', trim: 'Equilibrar' },
  optionRules: {
    wholeElves: 'limita os elfos em vez dos disparos',
    trim: 'se faltar par, envia o maior pelotão equilibrado',
  },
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
  more: (count) => `… e mais ${n(count)}`,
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

/** Comparisons and campaigns. */
export const planner: typeof en.planner = {
  measures: {
    kills: 'Abates',
    damage: 'Dano',
    shots: 'Flechas gastas',
    wasted: 'Flechas em vão',
    nightLifeLost: 'Vida noturna perdida',
    experience: 'Experiência',
    elvesLost: 'Elfos perdidos',
  },
  feats: {
    kills: 'mais abates',
    damage: 'mais dano',
    shots: 'menos flechas gastas',
    wasted: 'menos desperdício',
    nightLifeLost: 'menos vida noturna perdida',
    experience: 'mais experiência',
    elvesLost: 'menos elfos perdidos',
  },
  comparison: 'Uma onda com cada estratégia',
  best: 'melhor',
  refused: 'recusada',
  bestAtNothing: 'sem destaque aqui',
  onlyOne: 'a única que pode atacar',
  level: (measures) => `Não há diferença em ${measures}.`,
  allLevel: 'As estratégias que podem atacar dão todas os mesmos totais.',
  wave: 'Onda',
  start: 'Início',
  total: 'Total',
  strength: { ableElves: 'Elfos aptos', standingDwarves: 'Anões', hordeLife: 'Vida da horda' },
  after: (waves) => `Parou após ${n(waves)} ${waves === 1 ? 'onda' : 'ondas'}.`,
  afterWave: (wave) => `Parou após a onda ${n(wave)}.`,
  stops: {
    refused: 'O ataque seguinte foi recusado.',
    'no-progress': 'A estratégia não deixou ninguém atirar, então mais ondas nada mudariam.',
    'wave-limit': 'O limite de ondas foi atingido.',
  },
};

/** How rosters are spelled. Every language's spellings are read in any roster. */
export const roster: typeof en.roster = {
  headings: {
    name: ['nome'],
    kind: ['tipo'],
    life: ['vida'],
    arrows: ['flechas'],
    experience: ['experiência', 'xp'],
    count: ['quantidade', 'qtd', 'qtde'],
  },
  delimiter: ';',
  elf: /^elf[oa]/,
  total: /total(?: geral)?|totais|soma/,
  note: /(?:sub)?tota(?:l|is)\b|soma$|(?:fonte|obs):/,
  item: (number) => `Item ${number}`,
};

/** What units, armies and plans refuse. */
export const armyProblems: typeof en.armyProblems = {
  'missing-name': 'Falta o nome.',
  'bad-life': (got) => `A vida deve ser um número de 0 para cima, não ${got}.`,
  'repeated-name': ({ name, first }) =>
    `O nome ${quote(name)} já está em uso${first ? `, na linha ${first}` : ''}.`,
  'too-many-units': (limit) => `Há mais unidades que o limite de ${n(limit)}.`,
  unbalanced: ({ green, night }) =>
    `Alternar exige tantos elfos verdes quanto noturnos, mas entre os aptos há ${green} do tipo verde e ${night} do tipo noturno. A opção Equilibrar (trim) envia o maior pelotão equilibrado.`,
  'unknown-strategy': ({ name, known }) =>
    `Não existe a estratégia ${quote(name)}. Escolha entre ${known}.`,
  'unused-option': ({ flag, name }) => `${flag} não tem efeito aqui: só ${name} tem essa opção.`,
  'bad-strategy':
    'Uma estratégia deve ser um objeto com name e uma função plan: { name: "minha", plan({ elves }) { … } }.',
  'strategy-failed': ({ name, message }) =>
    `A estratégia ${quote(name)} lançou um erro: ${message}`,
  refused: (why) => `A estratégia se recusa a atacar: ${why}`,
  'bad-plan':
    'plan deve devolver { order: [...elfos] } e não pode ser async. O reason, se houver, é um texto.',
  'plan-stranger': (name) => `O plano envia ${quote(name)}, que não é um elfo deste exército.`,
  'plan-unable': (name) => `O plano envia ${quote(name)}, que morreu ou está sem flechas.`,
  'plan-twice': (name) => `O plano envia ${quote(name)} duas vezes.`,
};

/** What can be wrong with a roster, and what is worth a warning. */
export const rosterProblems: typeof en.rosterProblems = {
  'empty-roster': 'A lista está vazia. É preciso ao menos a linha de cabeçalho.',
  'missing-column': (field) =>
    `O cabeçalho precisa de uma coluna ${quote(String(roster.headings[field][0]))} (ou ${quote(String(en.roster.headings[field][0]))}). Separe as colunas com vírgula, ponto e vírgula ou tabulação.`,
  'repeated-column': (heading) =>
    `${quote(heading)} significa o mesmo que uma coluna anterior. Deixe só uma.`,
  'extra-cell': (text) =>
    `${quote(text)} fica depois da última coluna do cabeçalho. Se uma célula contém o separador, ponha-a entre aspas.`,
  'not-a-list': 'Em JSON, use uma lista de objetos, como [{"nome": "Ivy", "tipo": "verde"}].',
  'too-many-keys': ({ item, limit }) =>
    `O item ${item} atinge o limite de ${limit} chaves em um objeto.`,
  'bad-name': 'O nome deve ser um texto.',
  'name-too-long': (limit) => `O nome passa do limite de ${limit} caracteres.`,
  'unsavable-name': (name) =>
    `O nome ${quote(name)} não seria lido igual de uma lista. Renomeie essa unidade.`,
  'missing-kind': (known) => `Falta o tipo. Escreva ${anyKind(known)}.`,
  'unknown-kind': ({ text, known }) =>
    `${quote(text)} não é um tipo de elfo. Escreva ${anyKind(known)}.`,
  'not-a-number': ({ heading, text }) =>
    `${quote(heading)} deve ser um número ou ficar em branco, não ${quote(text)}.`,
  'negative-number': ({ heading, text }) =>
    `${quote(heading)} não aceita um número negativo como ${quote(text)}.`,
  'fractional-number': ({ heading, text }) =>
    `${quote(heading)} deve ser um número inteiro, não ${quote(text)}.`,
  'huge-number': ({ heading, text }) =>
    `${quote(heading)} é ${quote(text)}, acima do limite de 10^15.`,
  'ambiguous-number': ({ heading, text, whole }) =>
    `${quote(text)} em ${quote(heading)} ${describeDoubt(text, whole)['pt-BR']}`,
  'too-many-problems': (limit) => `A leitura parou depois de ${limit} problemas.`,
  'extra-column': (heading) => `A coluna ${heading ? quote(heading) : 'sem título'} não é usada.`,
  'title-row': (text) => `A linha ${quote(text)} está acima do cabeçalho, por isso foi ignorada.`,
  'closing-row': (text) =>
    `A linha ${quote(text)} está depois do fim do bloco de código, por isso foi ignorada.`,
  'total-row': 'Esta linha é o total das anteriores, por isso foi ignorada.',
  'repeated-header': 'Esta linha repete o cabeçalho, por isso foi ignorada.',
  'zero-count': (name) => `${quote(name)} tem quantidade 0, por isso não acrescenta ninguém.`,
  'suspect-row': (name) =>
    `${quote(name)} parece um total ou uma nota, mas foi lido como unidade. Apague a linha se não for uma.`,
};
