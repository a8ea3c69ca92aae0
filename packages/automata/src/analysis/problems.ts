/** The warnings of a check, and what can be wrong with an input. */
import { formatNumber, problemMaker, quote, type Lang } from '@fliperama/common';
import { suggesting } from '../automaton/problems.ts';
import { moves, type Suggestion } from '../automaton/vocabulary.ts';

const MAX_NAMED = 6;

function some(symbols: readonly string[], lang: Lang): string {
  const named = symbols.slice(0, MAX_NAMED).map(quote).join(', ');
  const rest = symbols.length - MAX_NAMED;
  if (rest <= 0) return named;
  return lang === 'en' ? `${named} and ${rest} more` : `${named} e mais ${rest}`;
}

interface Gap {
  readonly state: string;
  readonly symbols: readonly string[];
  /** For a ghost, how many other states have gaps. */
  readonly others?: number;
}

/** Makes the warnings and problems of the analyses. */
export const problem = problemMaker({
  'unreachable-state': (state: string) => ({
    en: `No input leads to state ${quote(state)}.`,
    'pt-BR': `Nenhuma entrada leva ao estado ${quote(state)}.`,
  }),
  'missing-transition': ({ state, symbols, others }: Gap) => {
    const en = `State ${quote(state)} has no transition on ${some(symbols, 'en')}`;
    const pt = `O estado ${quote(state)} não tem transição com ${some(symbols, 'pt-BR')}`;
    if (others === undefined) {
      return {
        en: `${en}, so the word is rejected there.`,
        'pt-BR': `${pt}; a palavra é rejeitada ali.`,
      };
    }
    return {
      en: `${en}, so the ghost stays in it.${others ? ` Other states with such gaps: ${formatNumber(others, 'en')}.` : ''}`,
      'pt-BR': `${pt}; o fantasma continua nele.${others ? ` Outros estados com lacunas assim: ${formatNumber(others, 'pt-BR')}.` : ''}`,
    };
  },
  'no-moves': (state: string) => ({
    en: `State ${quote(state)} has no moves, so in it the ghost goes straight on where it can.`,
    'pt-BR': `O estado ${quote(state)} não tem movimentos; nele, o fantasma segue em frente quando pode.`,
  }),
  'unread-moves': (it: Suggestion & { state: string; caption: string }) =>
    suggesting(
      it,
      [
        `${quote(it.caption)} on state ${quote(it.state)} is ignored, since ${quote(it.written)} is no move.`,
        `The moves are ${moves.join(', ')}.`,
      ],
      [
        `${quote(it.caption)} no estado ${quote(it.state)} é ignorado, pois ${quote(it.written)} não é um movimento.`,
        `Os movimentos são ${moves.join(', ')}.`,
      ],
    ),
  'no-accepting-state': () => ({
    en: 'No state is accepting, so every word is rejected.',
    'pt-BR': 'Nenhum estado é de aceitação; toda palavra é rejeitada.',
  }),
  'unknown-symbol': (it: Suggestion) =>
    suggesting(
      it,
      [
        `Ghosts never hear ${quote(it.written)}.`,
        'Write their symbols with spaces between, as in "chase up left".',
      ],
      [
        `Os fantasmas nunca recebem ${quote(it.written)}.`,
        'Escreva os símbolos deles com espaços, como em "chase up left".',
      ],
    ),
});
