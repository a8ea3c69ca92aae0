/** Pac-Man's settings in the embed builder. */
import type { Catalogue } from '@fliperama/common';
import type { EmbedSettings } from '@fliperama/element-kit';
import { pageWords } from '@fliperama/pacman-dfa/internal/words';

const en = {
  ghosts: { label: 'Ghosts', help: 'How many, from 0 to 8, or their names between commas.' },
  difficulty: { label: 'Difficulty', help: 'Where it starts. The player can change it.' },
  maze: {
    label: 'Maze',
    help: 'The compact one suits a small space or a short game.',
    choices: { full: 'Full', compact: 'Compact' },
  },
  seed: { label: 'Seed', help: 'A whole number that gives everyone the same luck.' },
  showAutomata: { label: 'Show the automata', help: 'Adds a live state diagram to the game.' },
  refill: { label: 'Endless game', help: 'Eaten dots come back.' },
};

const words: Catalogue<typeof en> = {
  en,
  'pt-BR': {
    ghosts: {
      label: 'Fantasmas',
      help: 'Quantos são, de 0 a 8, ou seus nomes em inglês entre vírgulas.',
    },
    difficulty: { label: 'Dificuldade', help: 'A do começo. Quem joga pode trocar.' },
    maze: {
      label: 'Labirinto',
      help: 'O compacto serve para pouco espaço ou um jogo curto.',
      choices: { full: 'Completo', compact: 'Compacto' },
    },
    seed: { label: 'Semente', help: 'Um número inteiro que dá a todos a mesma sorte.' },
    showAutomata: {
      label: 'Mostrar os autômatos',
      help: 'Junta ao jogo um diagrama de estados ao vivo.',
    },
    refill: { label: 'Jogo sem fim', help: 'As pastilhas comidas voltam.' },
  },
};

/** The attributes that a site's owner may want, with their labels and help. */
export const pacmanSettings: EmbedSettings = (lang) => {
  const say = words[lang];
  return [
    { name: 'ghosts', ...say.ghosts, example: 'red,blue' },
    { name: 'difficulty', ...say.difficulty, choices: pageWords[lang].difficulties },
    { name: 'maze', ...say.maze },
    { name: 'seed', ...say.seed, example: '7' },
    { name: 'show-automata', ...say.showAutomata },
    { name: 'refill', ...say.refill },
  ];
};
