/** What each ghost to start from is called, and what the student is asked to do with it. */
import type { Catalogue } from '@fliperama/common';
import type { LessonName } from './built-in.ts';

/** The title and the task of each, in each language. */
export const lessonWords: Catalogue<Record<LessonName, { title: string; task: string }>> = {
  en: {
    starter: {
      title: 'Left and right',
      task: 'This ghost follows Pac-Man sideways only. Change it as you please, and watch it hunt.',
    },
    'exercise-1': {
      title: 'Compass',
      task: 'Make the ghost always go the way of the last bearing that it heard: up, down, left or right. It starts out going left. The four states are there; add the missing transitions.',
    },
    'exercise-2': {
      title: 'Cold feet',
      task: 'From "scare" until the next "chase" or "scatter", the ghost must have just one move: the opposite of the last bearing. At other times it follows that bearing. A change of mood must not make it forget the bearing.',
    },
    'exercise-3': {
      title: 'Both axes',
      task: 'Give the ghost two moves at all times: first the last bearing that it heard, then the latest one on the other axis. It starts as if it had heard "up" and then "left". Use as few states as you can.',
    },
  },
  'pt-BR': {
    starter: {
      title: 'Esquerda e direita',
      task: 'Este fantasma só segue o Pac-Man para os lados. Mude-o como quiser e veja como ele caça.',
    },
    'exercise-1': {
      title: 'Bússola',
      task: 'Faça o fantasma seguir sempre a última direção que recebeu: up, down, left ou right. Ele começa indo para a esquerda. Os quatro estados já existem; acrescente as transições que faltam.',
    },
    'exercise-2': {
      title: 'Medroso',
      task: 'De "scare" até o próximo "chase" ou "scatter", o fantasma deve ter um só movimento: o oposto da última direção recebida. No resto do tempo, ele segue essa direção. Ao mudar de humor, não pode esquecê-la.',
    },
    'exercise-3': {
      title: 'Dois eixos',
      task: 'Dê sempre dois movimentos ao fantasma: primeiro a última direção que recebeu, depois a mais recente do outro eixo. Ele começa como se tivesse recebido "up" e depois "left". Use o mínimo de estados que puder.',
    },
  },
};
