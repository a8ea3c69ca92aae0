/** State elimination, step by step. */
import { freshName } from '../automaton/automaton.ts';
import { Elimination, type Bypass } from '../expression/eliminate.ts';
import { writeExpression } from '../expression/expression.ts';
import type { Term } from '../expression/simplify.ts';
import { nfaOf, type Language } from '../languages/language.ts';
import { toExpression, type ExpressionLanguage } from '../languages/to-expression.ts';
import { hiddenStates, type Edge, type Steps } from './step.ts';

/** The machine with a new start and end, each eliminated state, and the expression. */
export function* expressionSteps(language: Language): Steps<ExpressionLanguage> {
  const result = toExpression(language);
  if (language.kind !== 'regex') yield* eliminationSteps(language);
  yield { type: 'expression', text: writeExpression(result.expression) };
  return result;
}

function* eliminationSteps(language: Language): Steps<void> {
  yield* hiddenStates(language);
  const nfa = nfaOf(language);
  const elimination = new Elimination(nfa);
  const own = nfa.states.map(({ name }) => name);
  const useless = own.filter((_, at) => !elimination.remaining.has(at));
  if (useless.length > 0) yield { type: 'useless', states: useless };

  const start = freshName('s', new Set(own));
  const end = freshName('f', new Set(own));
  const names = [...own, start, end];
  const edgeOf = (from: number, to: number, { text }: Term): Edge => ({
    from: names[from] as string,
    to: names[to] as string,
    label: text,
  });
  const edges = [elimination.start, ...elimination.remaining].flatMap((from) =>
    [...(elimination.outgoing[from] ?? [])].map(([to, term]) => edgeOf(from, to, term)),
  );
  if (edges.length > 0) yield { type: 'generalize', start, end, edges };

  for (const state of elimination.order()) {
    const bypasses: Bypass[] = [];
    elimination.eliminate(state, (bypass) => bypasses.push(bypass));
    yield {
      type: 'eliminate',
      state: names[state] as string,
      edges: bypasses.map((it) => ({
        ...edgeOf(it.from, it.to, it.after),
        formula: formulaOf(it),
      })),
    };
  }
}

/** The old label, or the way in, round the loop and out, with nothing simplified. */
function formulaOf({ before, into, loop, out }: Bypass): string {
  const factor = ({ type, text }: Term): string => (type === 'union' ? `(${text})` : text);
  const looped = loop && (loop.type === 'atom' ? `${loop.text}*` : `(${loop.text})*`);
  const path = [factor(into), looped, factor(out)].filter(Boolean).join(' ');
  return before ? `${before.text} + ${path}` : path;
}
