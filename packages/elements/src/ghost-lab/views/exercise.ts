/** An exercise's task, and how the ghost measures up to its goal. */
import type { Automaton } from '@fliperama/pacman-dfa';
import { compare, run } from '@fliperama/pacman-dfa/analysis';
import { exerciseNames, goalOf } from '@fliperama/pacman-dfa/exercises';
import { lessonWords } from '@fliperama/pacman-dfa/internal/words';
import { html, nothing } from 'lit';
import type { Lab } from '../lab.ts';

/** A ghost is doing an exercise while its name starts with the exercise's, in a file or a link too. */
export function renderExercise({ bench, lang, say: { exercise: say } }: Lab): unknown {
  const name = exerciseNames.find((each) => bench.draft.name.split(/[\s_]/)[0] === each);
  if (!name) return nothing;
  const { title, task } = lessonWords[lang][name];
  const { automaton } = bench.check;
  const goal = goalOf(name);
  const input = automaton && compare(automaton, goal, 'ghost').counterexample;
  const movesOf = (ghost: Automaton): string =>
    `[${run(ghost, input ?? [], 'ghost').moves.join(', ')}]`;
  const verdict = !automaton
    ? say.invalid
    : input
      ? say.unsolved(input.join(' ') || 'ε', movesOf(goal), movesOf(automaton))
      : `✓ ${say.solved}`;
  return html`<div class="panel exercise" part="exercise">
    <p><strong>${title}.</strong> ${task}</p>
    <p class=${input === null ? 'solved' : ''} aria-live="polite">${verdict}</p>
  </div>`;
}
