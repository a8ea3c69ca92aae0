/** Which games have a review. */
import { FliperamaError, problemMaker } from '@fliperama/common';
import { isSolvable } from '../solver/view-of.ts';
import type { Step } from '../turn/draft.ts';
import { reviewSolo, type PlayedGame, type Review } from './review.ts';

const problem = problemMaker({
  'not-reviewable': (divers: number | undefined) => ({
    en: `Only solo classic games have an exact best move to review against, and this one has ${divers ? `${divers} divers` : 'board rules'}.`,
    'pt-BR': `Só o jogo clássico individual tem uma melhor jogada exata para a análise, e este tem ${divers ? `${divers} mergulhadores` : 'regras de tabuleiro'}.`,
  }),
});

/** Returns the game as plain data, or refuses it with the reason. */
export function checkReviewable({ steps, actions }: PlayedGame): PlayedGame {
  const { state } = steps[0] as Step;
  if (isSolvable(state)) return { steps, actions };
  const divers = state.rules === 'classic' ? state.divers.length : undefined;
  throw new FliperamaError(problem('not-reviewable', divers));
}

/** Reviews a solo classic game, finished or not, from its `DiveRecord`. Others are refused. */
export function review(game: PlayedGame): Review {
  return reviewSolo(checkReviewable(game));
}
