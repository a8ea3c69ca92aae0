/** An exercise's task, and how the ghost measures up to its goal. */
import type { Automaton } from '@fliperama/pacman-dfa';
import { compare, run } from '@fliperama/pacman-dfa/analysis';
import { goalOf } from '@fliperama/pacman-dfa/exercises';
import { exerciseIn } from '@fliperama/pacman-dfa/internal';
import { lessonWords } from '@fliperama/pacman-dfa/internal/words';
import { html, nothing } from 'lit';
import type { Lab } from '../lab.ts';

/** A ghost is doing an exercise if its name mentions one, or did when it was opened. */
export function renderExercise({ workspace, lang, say: { exercise: say } }: Lab): unknown {
  const named = exerciseIn(workspace.draft.name);
  const name = named ?? exerciseIn(workspace.history.present.origin.name);
  if (!name) return nothing;
  const { title, task } = lessonWords[lang][name];
  const { automaton } = workspace.check;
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
    ${named ? nothing : html`<small class="muted">${say.keepName(name)}</small>`}
  </div>`;
}
