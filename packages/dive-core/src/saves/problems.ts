/** Why a save is refused. */
import { problemMaker, quote } from '@fliperama/common';
import { MAX_ACTIONS, VERSION } from './format.ts';

/** Makes the problems of saves. */
export const problem = problemMaker({
  'not-a-save': () => ({
    en: 'This is not a saved game of the dive.',
    'pt-BR': 'Isto não é um jogo salvo do mergulho.',
  }),
  'newer-save': (version: number) => ({
    en: `This save has format ${version}, and this Fliperama reads up to ${VERSION}. Update Fliperama to open it.`,
    'pt-BR': `Este jogo salvo tem o formato ${version}, e este Fliperama lê até o ${VERSION}. Atualize o Fliperama para abri-lo.`,
  }),
  'too-many-actions': () => ({
    en: `The game is longer than a save's limit of ${MAX_ACTIONS} actions.`,
    'pt-BR': `O jogo passa do limite de ${MAX_ACTIONS} ações de um jogo salvo.`,
  }),
  'impossible-action': (it: { number: number; action: string; legal: string }) => ({
    en: `Action ${it.number}, ${quote(it.action)}, cannot be played: ${it.legal ? `the choices were ${it.legal}` : 'the game was over'}.`,
    'pt-BR': `A ação ${it.number}, ${quote(it.action)}, é impossível: ${it.legal ? `as opções eram ${it.legal}` : 'o jogo já tinha acabado'}.`,
  }),
  'altered-draw': (it: { list: string; number: number; saved?: number; drawn?: number }) => ({
    en: `The save has been altered: entry ${it.number} of "${it.list}" is ${it.saved ?? 'missing'}, but its seed and actions give ${it.drawn ?? 'none'}.`,
    'pt-BR': `O jogo salvo foi alterado: o item ${it.number} de "${it.list}" ${it.saved === undefined ? 'falta' : `é ${it.saved}`}, mas a semente e as ações ${it.drawn === undefined ? 'não dão nenhum' : `dão ${it.drawn}`}.`,
  }),
});
