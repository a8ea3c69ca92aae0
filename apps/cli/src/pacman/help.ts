/** The help of the `pacman` commands. It lies here so that `--help` loads no game. */
import type { Catalogue } from '@fliperama/common';

const en = {
  hint: 'outrun ghosts that are finite automata',
  play: 'play Pac-Man against ghosts that are finite automata',
  simulate: 'let the autopilot play Pac-Man, and report each game',
  maze: 'a .lay file, or a built-in maze: full, compact',
  ghost: 'red, lilac, blue, orange or an automaton file; repeat it for more',
  ghosts: 'how many ghosts, 0 to 8, going round the list',
  difficulty: 'the speed of ghosts and the length of frights',
  refill: 'an endless game, in which eaten dots come back',
  record: 'save the game as a replay',
  replay: 'show a recorded game again',
  replayFile: 'a replay, from --record or from a page',
  games: 'how many games',
  seconds: 'the most game time for each',
  threads: 'where the automata run; the games are the same',
};

/** The help in each language. */
export const help: Catalogue<typeof en> = {
  en,
  'pt-BR': {
    hint: 'fuja de fantasmas que são autômatos finitos',
    play: 'jogue Pac-Man contra fantasmas que são autômatos finitos',
    simulate: 'deixe o piloto automático jogar Pac-Man e veja cada resultado',
    maze: 'um arquivo .lay ou um labirinto embutido: full, compact',
    ghost: 'red, lilac, blue, orange ou um arquivo de autômato; repita para ter mais',
    ghosts: 'quantos fantasmas, de 0 a 8, em rodízio pela lista',
    difficulty: 'a velocidade dos fantasmas e a duração dos sustos',
    refill: 'um jogo sem fim, em que as pastilhas comidas voltam',
    record: 'salva o jogo como replay',
    replay: 'mostre de novo um jogo gravado',
    replayFile: 'um replay, feito com --record ou numa página',
    games: 'quantos jogos',
    seconds: 'o tempo máximo de cada jogo',
    threads: 'onde os autômatos rodam; os jogos são os mesmos',
  },
};
