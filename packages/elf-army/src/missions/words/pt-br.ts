/** What the missions say, in Brazilian Portuguese. */
import { formatNumber, quote } from '@fliperama/common';
import type * as en from './en.ts';

const n = (value: number): string => formatNumber(value, 'pt-BR');
const some = (count: number, one: string, many = `${one}s`): string =>
  `${n(count)} ${count === 1 ? one : many}`;
const waste = (most: number): string =>
  most === 0 ? 'não desperdice flechas' : `desperdice no máximo ${some(most, 'flecha')}`;

/** Each mission's title and story. */
export const stories: typeof en.stories = [
  [
    'Machados ao entardecer',
    'Três anões estão medindo o carvalho mais velho do bosque. Não é hora de economizar: Noturnos por último manda todos os seus elfos.',
  ],
  [
    'A febre de Luna',
    'Luna saiu da cama para lutar. Um noturno paga cada flecha com vida, e a quarta seria a última dela. O Limite noturno segura os noturnos.',
  ],
  [
    'A conta do flecheiro',
    'O flecheiro contou as flechas cravadas em anões já caídos, e não achou graça. A Intercalada manda os elfos aos pares, e com Equilibrar quem sobra fica em casa.',
  ],
  [
    'A travessia',
    'Os anões aprenderam os seus três truques, e nenhum deles volta a funcionar sozinho. Detenha-os no rio, e mude a ordem conforme a batalha virar.',
  ],
  [
    'O orgulho de Vesper',
    'Vesper diz que foi só um arranhão. Não foi. Traga-o vivo para casa, e deixe que ele pense que ganhou a batalha.',
  ],
  [
    'Lua nova',
    'Não há lua, e os noturnos mal têm luz para mirar. Os verdes fariam tudo de bom grado, mas estão com as aljavas quase vazias.',
  ],
  [
    'As últimas aljavas',
    'A carroça de suprimentos foi parar no fundo de um barranco. Você tem 33 flechas, e são precisas 31 para derrubar esta horda.',
  ],
  [
    'Os aprendizes',
    'Cinco aprendizes fazem hoje a prova final, e a horda teve a gentileza de vir ajudar. Se você vencer fácil demais, eles não aprendem o bastante para passar.',
  ],
  [
    'A ponte de corda',
    'Cada flecha que não encontra um anão de pé corta um fio da ponte, e ela só aguenta perder um. Nyx está ferida, e ainda quer ter a última palavra.',
  ],
  [
    'Escudos de ferro',
    'A guarda do rei avança atrás de ferro. A noite vai ser longa, e os noturnos precisam guardar forças para o que vem depois.',
  ],
  [
    'A velha guarda',
    'Três veteranos, remendados com ataduras, querem uma última batalha que mereça canção. Dê a eles a glória, e cuide para que os três vivam para ouvi-la.',
  ],
  [
    'O rei Magnus',
    'O rei veio buscar o carvalho em pessoa, de machado de ouro. É tudo o que você aprendeu, de uma vez só: a floresta não tem outra linha de defesa.',
  ],
];

/** Goals, results and hints. */
export const missions: typeof en.missions = {
  game: 'Elfos do Fliperama',
  dailyTitle: (day) => `Missão do dia ${day}`,
  dailyStory:
    'Os batedores avisam de mais um ataque. Hoje, todos os comandantes da floresta enfrentam a mesma horda.',
  oneTry: 'Você tem uma só tentativa, sem dicas e sem desfazer.',
  practice: 'Isto é um treino, e não vale pontos.',
  goals: {
    waves: (most) => `Derrube a horda em até ${some(most, 'onda')}`,
    elvesLost: (most) =>
      most === 0 ? 'não perca nenhum elfo' : `perca no máximo ${some(most, 'elfo')}`,
    wasted: waste,
    nightShots: (most) => `dispare no máximo ${some(most, 'flecha noturna', 'flechas noturnas')}`,
    experience: (least) => `ganhe pelo menos ${n(least)} XP`,
  },
  meters: {
    waves: 'Ondas',
    elvesLost: 'Baixas',
    wasted: 'Em vão',
    nightShots: 'Noturnas',
    experience: 'XP',
  },
  orderRules: {
    'night-cap': 'Os noturnos dividem 30% dos disparos da onda, por ordem de chegada.',
    'night-cap:whole-elves': 'Os noturnos têm 30% das vagas, e quem vai atira em todos.',
    'night-last': 'Todos atiram.',
    alternating: 'Todos atiram, se houver tantos verdes quanto noturnos.',
    'alternating:trim': 'Os elfos vão aos pares, um de cada tipo. Quem sobra fica.',
  },
  effects: {
    damage: (damage) => `${n(damage)} de dano`,
    kills: (count) => some(count, 'abate'),
    wasted: (count) => `${n(count)} em vão`,
    nightShots: (count) => some(count, 'noturna'),
    experience: (gain) => `${n(gain)} XP`,
    elvesLost: (count) => some(count, 'elfo morre', 'elfos morrem'),
  },
  unbalanced: 'pede tantos verdes quanto noturnos',
  fatalArrow: (arrow) => `morre na ${n(arrow)}ª flecha`,
  endings: {
    won: 'A horda caiu. A floresta está a salvo!',
    waves: 'As ondas acabaram, e a horda continua de pé.',
    elvesLost: 'Um elfo morreu.',
    wasted: 'Foram flechas demais em vão.',
    nightShots: 'Os noturnos dispararam flechas demais.',
    experience: 'A horda caiu, mas os elfos ganharam pouca experiência.',
    'no-able-elves': 'Nenhum elfo pode atirar. A horda fica com o campo.',
    refused: 'O exército recusou a ordem: a Intercalada pede tantos verdes quanto noturnos.',
    unfinished: 'As ordens acabaram antes do fim da batalha.',
  },
  lostAfter: (wave, order) => `Depois da onda ${n(wave)} (${order}), já não havia como vencer.`,
  starRules: (par, wasted) => [
    'vença',
    `vença em ${some(par, 'onda')}`,
    `vença em ${some(par, 'onda')} e ${waste(wasted)}`,
  ],
  nextStar: (rule) => `Para mais uma estrela, ${rule}.`,
  perfect: 'Nenhum plano faz melhor.',
  hintOrder: (order, stars) =>
    `Mande ${order}. Daqui ainda dá para ganhar ${some(stars, 'estrela')}.`,
  hintUndo: (wave) => `Daqui nenhum plano vence. Volte à onda ${n(wave)} e dê outra ordem.`,
  winIn: (waves, wasted) => `${some(waves, 'onda')}, ${n(wasted)} em vão`,
  noWin: 'sem vitória',
  points: (score) => some(score, 'ponto'),
  toBeat: (score) => `O resultado de quem desafiou: ${score}`,
  rivalry: (own, rival) =>
    own === rival
      ? `Empate no desafio, com ${some(own, 'ponto')}.`
      : own > rival
        ? `Você venceu o desafio, por ${n(own)} a ${n(rival)}!`
        : `Quem desafiou continua na frente, por ${n(rival)} a ${n(own)}.`,
  streak: (days) => `🔥 ${some(days, 'dia seguido', 'dias seguidos')}`,
  starCount: (stars, all) => `${n(stars)} de ${some(all, 'estrela')}`,
  par: (waves) => `par ${n(waves)}`,
  mission: (id) => `Missão ${id}`,
  wave: (wave) => `Onda ${n(wave)}`,
  bestPlan: (waves, wasted, lost) =>
    `O melhor plano leva ${some(waves, 'onda')}, ${wasted ? `desperdiça ${some(wasted, 'flecha')}` : 'não desperdiça flechas'} e ${lost ? `perde ${some(lost, 'elfo')}` : 'não perde nenhum elfo'}.`,
  noPlan: (goal) => `Nenhum plano consegue isto: ${goal}`,
  actions: {
    hint: 'Dica',
    undo: 'Desfazer',
    retry: 'Recomeçar',
    next: 'Próxima missão',
    practise: 'Treinar',
    backTo: (wave) => `Voltar à onda ${n(wave)}`,
  },
};

const searched = { waves: 'ondas', units: 'unidades, somadas as ondas', arrows: 'flechas' };

/** What plans, searches and challenges refuse. */
export const problems: typeof en.problems = {
  'unknown-order': ({ text, wave, known }) =>
    `${quote(text)}, na onda ${n(wave)}, não é uma ordem. Escolha entre ${known.join(', ')}.`,
  'unknown-mission': ({ id, last }) =>
    `Não existe a missão ${quote(id)}. Elas vão de 1 a ${n(last)}.`,
  'search-too-large': ({ what, limit }) =>
    `A busca é grande demais: passaria do limite de ${n(limit)} ${searched[what]}. Use listas menores ou permita menos ondas.`,
  'orders-past-end': (waves) =>
    `O desafio tem ordens depois do fim da batalha, que durou ${some(waves, 'onda')}.`,
  'unfinished-challenge': 'A batalha deste desafio não terminou, então não há pontuação a bater.',
  'daily-went-on': 'A tentativa de hoje continuou em outra aba ou terminal. É assim que ela está.',
};
