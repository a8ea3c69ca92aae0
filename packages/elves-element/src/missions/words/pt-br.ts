/** What only the missions' screens say, in Brazilian Portuguese. */
import type * as en from './en.ts';

/** The map, the buttons and the banners. */
export const screens: typeof en.screens = {
  missions: 'Missões',
  invitation: 'Os anões vêm atrás da floresta. Escolha uma missão.',
  allStars: 'Todas as estrelas são suas. O velho carvalho vai durar mil anos.',
  daily: 'Missão do dia',
  dailyOffer: 'Uma horda para todos, uma tentativa.',
  playDaily: 'Jogar',
  resumeDaily: 'Continuar',
  seeDaily: 'Resultado',
  records: 'Recordes',
  bestDailies: 'Melhores missões do dia',
  friendsChallenge: 'Abrir um desafio recebido',
  challengeFriend: 'Desafiar alguém',
  watchFriend: 'Ver a batalha de quem desafiou',
  replay: 'Isto é uma reprise.',
  playIt: 'Jogar',
  threeStars: (rule) => `Para três estrelas, ${rule}.`,
  send: (wave) => `Enviar a onda ${wave}`,
  plan: 'Ordens dadas',
  details: 'A batalha em números',
  victory: 'Vitória!',
  defeat: 'Derrota',
  searching: 'Procurando…',
};
