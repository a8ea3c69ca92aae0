/** The dive in Brazilian Portuguese. */
import type { Stack } from '../game/treasure.ts';
import type { en } from './en.ts';

const points = (count: number): string => `${count} ${count === 1 ? 'ponto' : 'pontos'}`;
const chips = (count: number): string => `${count} ${count === 1 ? 'ficha' : 'fichas'}`;
const stack = (levels: Stack): string =>
  levels.length > 1 ? `uma pilha de níveis ${levels.join('+')}` : `uma ficha de nível ${levels[0]}`;

/** The same keys as in English. No phrase assumes a player's gender. */
export const ptBR: typeof en = {
  title: 'O Mergulho',
  tagline: 'Quanto mais fundo, mais vale o tesouro. Mas todos respiram do mesmo tanque.',
  rules: (air) => [
    ['Objetivo', `Traga ao submarino a carga mais valiosa. Todos dividem ${air} de ar.`],
    ['1. Respire', 'O tanque perde 1 de ar para cada tesouro que você carrega.'],
    ['2. Escolha', 'Com um tesouro na mão, desça mais ou volte. Quem volta não desce de novo.'],
    ['3. Nade', 'Role dois dados (de 1 a 3 cada) e desconte 1 por tesouro.'],
    [
      '4. Explore',
      'Procure, passe ou largue um tesouro. Você vê o achado antes de guardar e leva no máximo 4. Na volta, não pode largar o último.',
    ],
    ['Tesouros', 'Valem 0–3 nas profundidades 1–8, 4–7 em 9–16, 8–11 em 17–24 e 12–15 em 25–32.'],
    ['O fim', 'Quando o ar acaba, aquele turno é o último. Quem ainda estiver na água não pontua.'],
  ],
  howToPlay: 'Como jogar',
  howMany: 'Quantos vão mergulhar?',
  nameOf: (player) => `Nome do jogador ${player}`,
  start: 'Mergulhar',
  playAgain: 'Jogar de novo',
  newGame: 'Novo jogo',
  backToGame: 'Voltar ao jogo',
  air: 'Ar',
  lowAir: 'no fim!',
  seed: (seed) => `Semente ${seed}`,
  depth: (depth) => `prof. ${depth}`,
  points,
  divers: 'Mergulhadores',
  log: 'O que aconteceu',
  cargo: 'Carga',
  empty: 'de mãos vazias',
  status: { descending: 'descendo', returning: 'subindo', aboard: 'a bordo', drowned: 'sem ar' },
  askDirection: (name) => `${name}, descer mais ou voltar?`,
  askHunt: (name, depth, min, max) =>
    `${name}, na profundidade ${depth} os tesouros valem ${min}–${max}. E agora?`,
  askTake: (name, levels, min, max) =>
    `${name}, aqui há ${stack(levels)}, que vale ${min}–${max}. Pegar?`,
  askDrop: (name) => `${name}, esta casa está vazia. Largar algo aqui?`,
  askKeep: (name, value) => `${name}, quer guardar este tesouro de valor ${value}?`,
  askSwap: (name, value) => `${name}, suas mãos estão cheias. Trocar por este de valor ${value}?`,
  label: (type, item = 0) =>
    ({
      down: 'Descer',
      back: 'Voltar',
      search: 'Procurar',
      take: 'Pegar',
      pass: 'Passar',
      drop: typeof item === 'number' ? `Largar o ${item}` : `Largar nível ${item.join('+')}`,
      keep: 'Guardar',
      leave: 'Deixar',
      swap: `Trocar o ${item}`,
    })[type],
  item: (item) => (typeof item === 'number' ? `vale ${item}` : `nível ${item.join('+')}`),
  event(event, name) {
    switch (event.type) {
      case 'turn-began':
        return `${name}:`;
      case 'breathed':
        if (event.used === 0) return 'Não gasta ar.';
        if (event.air === 0)
          return `Gasta ${event.used} de ar e esvazia o tanque. É o último turno!`;
        return `Gasta ${event.used} de ar; ${event.air === 1 ? 'resta' : 'restam'} ${event.air}.`;
      case 'went-on':
        return 'Continua descendo.';
      case 'turned-back':
        return 'Dá meia-volta.';
      case 'swam': {
        const { dice, weight, from, to, jumped = 0 } = event;
        const roll = `Tira ${dice[0]}+${dice[1]}${weight ? `, menos ${weight} de peso,` : ''}`;
        if (to === from) return `${roll} e fica ${to ? `na profundidade ${to}` : 'no submarino'}.`;
        const over = jumped ? `, pulando ${jumped} ${jumped === 1 ? 'colega' : 'colegas'},` : '';
        const way = `${to > from ? 'desce' : 'sobe'} ${Math.abs(to - from) - jumped}${over}`;
        return `${roll} e ${way} até ${to ? `a profundidade ${to}` : 'o submarino'}.`;
      }
      case 'revealed':
        return `Desvira ${event.values.join(' + ')}.`;
      case 'took':
        return `Pega ${stack(event.levels)}.`;
      case 'put-down':
        return `Larga ${stack(event.levels)}.`;
      case 'boarded':
        return `Chega a bordo com ${points(event.score)}!`;
      case 'passed':
        return 'Passa.';
      case 'found':
        return `Acha um tesouro de valor ${event.value}.`;
      case 'kept':
        return 'Fica com ele.';
      case 'left':
        return 'Deixa onde está.';
      case 'dropped':
        return `Larga um tesouro de valor ${event.value}.`;
      case 'swapped':
        return `Fica com ele e larga um de valor ${event.givenUp}.`;
      case 'drowned': {
        const loss = event.chips ? chips(event.chips) : event.lost && points(event.lost);
        return `${name} fica sem ar${loss ? ` e perde ${loss}` : ''}.`;
      }
    }
  },
  ending: {
    'all-aboard': 'Todos estão a bordo.',
    'out-of-air': 'O tanque está vazio.',
    'empty-trail': 'Não resta tesouro no mar.',
  },
  diveBegan: (dive, places) =>
    `Começa o mergulho ${dive}, com o tanque cheio e uma trilha de ${places}.`,
  tieBreak: 'As fichas mais fundas desempatam.',
  result(winners, score) {
    if (winners.length === 0) return 'Ninguém conseguiu voltar.';
    const names = new Intl.ListFormat('pt-BR').format(winners);
    return `${names} ${winners.length > 1 ? 'dividem a vitória' : 'vence'} com ${points(score)}!`;
  },
};
