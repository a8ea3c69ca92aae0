/** What a page says about the game. */
import { gameWords as sharedEn } from './en.ts';
import { gameWords as sharedPtBR } from './pt-br.ts';

const en = {
  ...sharedEn,
  tagline: 'Every mover is a finite automaton on its own thread.',
  howToPlay: 'How to play',
  rules: [
    'Eat every dot (10 points) to reach the next level, and keep away from the ghosts. You have three lives, and win another at 10,000 points.',
    'An energizer (50) scares the ghosts for a few seconds: catch them for 200, 400, 800 and 1,600. Fruit shows twice in each level, and ghosts are slow in tunnels.',
    'Press a direction early, and Pac-Man takes the next opening that way.',
    'A ghost never sees the maze. It hears symbols such as “left”, “near” or “tick”, changes state, and goes where that state says.',
  ],
  difficulty: 'Difficulty',
  difficulties: { easy: 'Easy', normal: 'Normal', hard: 'Hard' },
  play: 'Play',
  pause: 'Pause',
  resume: 'Resume',
  playAgain: 'Play again',
  newGame: 'New game',
  demo: 'Watch a demo',
  demoRunning: 'The autopilot is playing. Steer to start your own game.',
  board: 'Pac-Man maze',
  pad: 'Direction pad',
  pageKeys: 'Steer with the arrows, WASD or a swipe. P\u00a0pauses.',
  threads: (count: number) => `${count} ${count === 1 ? 'automaton' : 'automata'}, one worker each`,
  caught: (lives: number) => `Caught! Lives left: ${lives}.`,
  cleared: 'Level cleared!',
  scared: 'The ghosts are scared!',
  extraLife: 'Extra life!',
};

const ptBR: typeof en = {
  ...sharedPtBR,
  tagline: 'Cada personagem é um autômato finito em sua própria thread.',
  howToPlay: 'Como jogar',
  rules: [
    'Coma todas as pastilhas (10 pontos) para passar de fase, e fuja dos fantasmas. Você tem três vidas e ganha mais uma aos 10.000 pontos.',
    'Um energizante (50) assusta os fantasmas por alguns segundos: pegue-os para ganhar 200, 400, 800 e 1.600. A fruta aparece duas vezes por fase, e os fantasmas ficam lentos nos túneis.',
    'Aperte a direção antes da hora, e o Pac-Man vira na próxima abertura.',
    'Um fantasma nunca vê o labirinto. Ele recebe símbolos como “left”, “near” ou “tick”, muda de estado e vai para onde esse estado manda.',
  ],
  difficulty: 'Dificuldade',
  difficulties: { easy: 'Fácil', normal: 'Normal', hard: 'Difícil' },
  play: 'Jogar',
  pause: 'Pausar',
  resume: 'Continuar',
  playAgain: 'Jogar de novo',
  newGame: 'Novo jogo',
  demo: 'Ver demonstração',
  demoRunning: 'O piloto automático está jogando. Escolha uma direção para começar o seu jogo.',
  board: 'Labirinto do Pac-Man',
  pad: 'Botões de direção',
  pageKeys: 'Use as setas, WASD ou deslize o dedo. P\u00a0pausa.',
  threads: (count) => `${count} ${count === 1 ? 'autômato' : 'autômatos'}, um worker para cada`,
  caught: (lives) => `Pegaram você! Vidas restantes: ${lives}.`,
  cleared: 'Fase concluída!',
  scared: 'Os fantasmas estão assustados!',
  extraLife: 'Vida extra!',
};

/** The catalogue. */
export const pageWords = { en, 'pt-BR': ptBR };
