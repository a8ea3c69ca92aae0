/** What can keep a draft from being an automaton. */
import { formatNumber, problemMaker, quote, type Catalogue } from '@fliperama/common';
import type { Transition } from './automaton.ts';
import { moves, type Suggestion } from './vocabulary.ts';

const overLimit =
  (en: string, pt: string) =>
  (limit: number): Catalogue<string> => ({
    en: `The automaton is over the limit of ${formatNumber(limit, 'en')} ${en}.`,
    'pt-BR': `O autômato passa do limite de ${formatNumber(limit, 'pt-BR')} ${pt}.`,
  });

const CONVERT = 'fliperama automaton convert x.jff --as ghost --out x.json';

type Misspelling = Suggestion & { readonly state: string };
type Advice = readonly [fault: string, help: string];

/** A fault with "Did you mean…?", or with help where the nearest word is only a long shot. */
export function suggesting(
  { nearest, likely }: Suggestion,
  en: Advice,
  pt: Advice,
): Catalogue<string> {
  const word = quote(nearest);
  return {
    en: likely ? `${en[0]} Did you mean ${word}?` : `${en.join(' ')} The nearest is ${word}.`,
    'pt-BR': likely
      ? `${pt[0]} Você quis dizer ${word}?`
      : `${pt.join(' ')} O mais próximo é ${word}.`,
  };
}

/** Makes the problems of automata. */
export const problem = problemMaker({
  'too-many-states': overLimit('states', 'estados'),
  'too-many-symbols': overLimit('symbols', 'símbolos'),
  'table-too-large': overLimit('states x symbols', 'estados x símbolos'),
  'more-problems': (count: number) => ({
    en: `Problems not listed: ${formatNumber(count, 'en')}.`,
    'pt-BR': `Problemas não listados: ${formatNumber(count, 'pt-BR')}.`,
  }),
  'no-start': () => ({ en: 'There is no start state.', 'pt-BR': 'Não há estado inicial.' }),
  'two-starts': (it: { first: string; other: string }) => ({
    en: `Both ${quote(it.first)} and ${quote(it.other)} are start states; there can be only one.`,
    'pt-BR': `${quote(it.first)} e ${quote(it.other)} são estados iniciais; só pode haver um.`,
  }),
  'unknown-start': (name: string) => ({
    en: `The start state ${quote(name)} does not exist.`,
    'pt-BR': `O estado inicial ${quote(name)} não existe.`,
  }),
  'repeated-state': (name: string) => ({
    en: `Two states are named ${quote(name)}.`,
    'pt-BR': `Há dois estados chamados ${quote(name)}.`,
  }),
  'missing-source': (it: Transition) => ({
    en: `A transition on ${quote(it.symbol)} leaves ${quote(it.from)}, which does not exist.`,
    'pt-BR': `Uma transição com ${quote(it.symbol)} sai de ${quote(it.from)}, que não existe.`,
  }),
  'missing-target': (it: Transition) => ({
    en: `State ${quote(it.from)} goes on ${quote(it.symbol)} to ${quote(it.to)}, which does not exist.`,
    'pt-BR': `O estado ${quote(it.from)} vai com ${quote(it.symbol)} para ${quote(it.to)}, que não existe.`,
  }),
  'empty-move': (it: Transition) => ({
    en: `State ${quote(it.from)} goes to ${quote(it.to)} without reading a symbol, which a DFA cannot do.`,
    'pt-BR': `O estado ${quote(it.from)} vai para ${quote(it.to)} sem ler um símbolo, o que um AFD não pode fazer.`,
  }),
  nondeterministic: (it: Transition & { other: string }) => ({
    en: `State ${quote(it.from)} has two transitions on ${quote(it.symbol)}: to ${quote(it.other)} and to ${quote(it.to)}.`,
    'pt-BR': `O estado ${quote(it.from)} tem duas transições com ${quote(it.symbol)}: para ${quote(it.other)} e para ${quote(it.to)}.`,
  }),
  'repeated-key': (it: { state: string; symbol: string }) => ({
    en: `State ${quote(it.state)} has two transitions on ${quote(it.symbol)}: the key is repeated.`,
    'pt-BR': `O estado ${quote(it.state)} tem duas transições com ${quote(it.symbol)}: a chave está repetida.`,
  }),
  'unknown-symbol': (it: Misspelling) =>
    suggesting(
      it,
      [
        `State ${quote(it.state)} reads ${quote(it.written)}, which ghosts never hear.`,
        'Symbols can be renamed, in the ghost lab or with --symbols.',
      ],
      [
        `O estado ${quote(it.state)} lê ${quote(it.written)}, que os fantasmas nunca recebem.`,
        'Os símbolos podem ser renomeados, no laboratório ou com --symbols.',
      ],
    ),
  'unknown-move': (it: Misspelling) =>
    suggesting(
      it,
      [
        `State ${quote(it.state)} has the unknown move ${quote(it.written)}.`,
        `The moves are ${moves.join(', ')}.`,
      ],
      [
        `O estado ${quote(it.state)} tem o movimento desconhecido ${quote(it.written)}.`,
        `Os movimentos são ${moves.join(', ')}.`,
      ],
    ),
  'newer-automaton': (format: number) => ({
    en: `This automaton has format version ${format}, and this Fliperama knows only up to 2.`,
    'pt-BR': `Este autômato tem format na versão ${format}, e este Fliperama só conhece até a 2.`,
  }),
  'jflap-file': () => ({
    en: `This is a JFLAP file. Open it in the ghost lab, or convert it: ${CONVERT}`,
    'pt-BR': `Este é um arquivo do JFLAP. Abra-o no laboratório, ou converta-o: ${CONVERT}`,
  }),
});
