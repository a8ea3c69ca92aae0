/** The dive's settings in the embed builder. */
import type { Catalogue } from '@fliperama/common';
import { DEFAULT_AIR, MAX_AIR, tableWords } from '@fliperama/dive-core/internal';
import type { EmbedSettings } from '@fliperama/element-kit';

const en = {
  players: {
    label: 'Players',
    help: 'Names between commas, or how many. bot:careful, bot:greedy and bot:expert are bots. Left empty, the game asks.',
  },
  rules: { label: 'Rules', help: 'One classic dive, or the board game’s three for 2 to 6 divers.' },
  air: { label: 'Air', help: `What the shared tank holds, from 1 to ${MAX_AIR}.` },
  seed: { label: 'Seed', help: 'A whole number that gives everyone the same dice and finds.' },
  storageKey: {
    label: 'Keep the game as',
    help: 'With a name, a game goes on after a reload. Change the name to give everyone a fresh start.',
  },
};

const words: Catalogue<typeof en> = {
  en,
  'pt-BR': {
    players: {
      label: 'Jogadores',
      help: 'Nomes entre vírgulas, ou quantos são. bot:careful, bot:greedy e bot:expert são robôs. Em branco, o jogo pergunta.',
    },
    rules: {
      label: 'Regras',
      help: 'Um mergulho clássico, ou os três do tabuleiro, para 2 a 6 mergulhadores.',
    },
    air: { label: 'Ar', help: `Quanto cabe no tanque de todos, de 1 a ${MAX_AIR}.` },
    seed: { label: 'Semente', help: 'Um número inteiro que dá a todos os mesmos dados e achados.' },
    storageKey: {
      label: 'Guardar o jogo como',
      help: 'Com um nome, o jogo continua depois de recarregar. Troque o nome para todos começarem do zero.',
    },
  },
};

/** The attributes that a site's owner may want, with their labels and help. */
export const diveSettings: EmbedSettings = (lang) => {
  const say = words[lang];
  return [
    { name: 'players', ...say.players, example: 'Ana,bot:expert' },
    { name: 'rules', ...say.rules, choices: tableWords[lang].ruleNames },
    { name: 'air', ...say.air, example: String(DEFAULT_AIR) },
    { name: 'seed', ...say.seed, example: '7' },
    { name: 'storage-key', ...say.storageKey, example: 'my-dive' },
  ];
};
