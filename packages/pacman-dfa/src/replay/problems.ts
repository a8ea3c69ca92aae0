/** What can be wrong with a replay. */
import { problemMaker, quote } from '@fliperama/common';

/** Makes the problems of replays. */
export const problem = problemMaker({
  'not-a-replay': () => ({
    en: 'This is not a Pac-Man replay.',
    'pt-BR': 'Isto não é um replay do Pac-Man.',
  }),
  'newer-replay': (it: { key: string; found: number; known: number }) => ({
    en: `This replay has ${it.key} version ${it.found}, and this Fliperama knows only up to ${it.known}. Update Fliperama to play it.`,
    'pt-BR': `Este replay tem ${it.key} na versão ${it.found}, e este Fliperama só conhece até a ${it.known}. Atualize o Fliperama para reproduzi-lo.`,
  }),
  'damaged-replay': (path: string) => ({
    en: `The replay is damaged: ${quote(path)} does not fit the rest of it.`,
    'pt-BR': `O replay está danificado: ${quote(path)} não condiz com o resto.`,
  }),
  'replay-too-long': () => ({
    en: 'The game is longer than a replay’s limit of 24 hours.',
    'pt-BR': 'A partida passa do limite de 24 horas de um replay.',
  }),
  'replay-mismatch': (it: { recorded: string; played: string }) => ({
    en: `The replay did not play as it was recorded (frames/score/digest ${it.played}, not ${it.recorded}): the file was changed or damaged.`,
    'pt-BR': `O replay não correu como foi gravado (quadros/pontos/assinatura ${it.played}, e não ${it.recorded}): o arquivo foi alterado ou danificado.`,
  }),
});
