/** Dailies, challenges and records in Brazilian Portuguese. */
import type * as en from './en.ts';

/** What the page and the terminal both say. */
export const recordWords: typeof en.recordWords = {
  dailyTitle: (day, air) => `Mergulho do dia ${day}: ${air} de ar`,
  oneTry: 'Uma tentativa, sem dicas nem desfazer. Vale a escolha, não a sorte.',
  onlyPractice: 'Treino: esta tentativa não fica registrada.',
  dailyResult: (day, skill) => `Mergulho Fliperama ${day}: ${skill}% do jogo perfeito`,
  againstBest: (lost, best) =>
    lost
      ? `Os erros custaram ${lost} dos ${best} que o jogo perfeito faz em média`
      : `Nenhum erro! O jogo perfeito faz ${best} em média`,
  luck: (points) => `sorte ${points}`,
  streak: (days) => (days === 1 ? 'sequência de 1 dia' : `sequência de ${days} dias`),
  practice: 'treino',
  legend: 'Cada quadrado é um turno: 🟦 perfeito, 🟨 um deslize, 🟥 um ponto ou mais perdido.',
  tomorrow: 'Amanhã tem outro tanque e outros dados.',
  helped: 'com ajuda',
  boast: (points) => `Fiz ${points} no mergulho do Fliperama. Com os mesmos dados, você faz mais?`,
  target: (name, points) => `Com estes dados, ${name} fez ${points}.`,
  verdict: (name, own, theirs) =>
    own === theirs
      ? `Empate com ${name}, em ${own}.`
      : own > theirs
        ? `Você venceu ${name} por ${own} a ${theirs}!`
        : `${name} segue na frente, por ${theirs} a ${own}.`,
  bestSoFar: 'Sua melhor pontuação até agora!',
  solo: 'solo',
  against: (bots) => `contra ${bots}`,
  air: (air) => `${air} de ar`,
  dailies: 'Mergulho do dia · parte do jogo perfeito',
  skill: (share) => `${share}% do jogo perfeito`,
  trendTitle: 'Pontos perdidos com erros',
  trend: (dives, before, lately) =>
    `Nos seus últimos ${dives} mergulhos solo: ${before} por mergulho no começo, ${lately} nos mais recentes.`,
  firstOfTrend: (lost) => `${lost} no seu único mergulho solo até agora.`,
};

/** Why a challenge is refused. */
export const challengeProblems: typeof en.challengeProblems = {
  'not-one-person': 'Um desafio é o jogo de uma só pessoa, sozinha ou com os robôs do jogo.',
  'impossible-move': (number) => `A jogada ${number} deste desafio não pode ter acontecido.`,
  'unfinished-challenge': 'O jogo deste desafio não terminou, então não há pontuação a bater.',
};
