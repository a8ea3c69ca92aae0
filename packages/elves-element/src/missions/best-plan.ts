/** The sandbox's best plan: the fewest waves in which its army can fell its horde. */
import { describeProblem, problemsOf, type Lang, type Problem } from '@fliperama/common';
import { WAVES, type Steps } from '@fliperama/elf-army/internal';
import { missionWords, orderLabel, solveInSteps } from '@fliperama/elf-army/internal/missions';
import { describeGoal, startBattle, type Battle } from '@fliperama/elf-army/missions';
import { html, type LitElement, type TemplateResult } from 'lit';
import type { Forces } from '../forces.ts';
import { Forecast } from '../forecast.ts';
import { words } from './words/index.ts';

/** A search that is too large is an answer too. */
interface Answer {
  readonly best?: Battle;
  readonly refusal?: readonly Problem[];
}

/** Searches in the background, and draws what it finds. */
export class BestPlan {
  private readonly search: Forecast<Answer>;

  constructor(host: LitElement, onError: (error: unknown) => void) {
    this.search = new Forecast(host, onError);
  }

  /** The best plan within `limit` waves, numbered on from the `fought` ones. */
  render(forces: Forces, fought: number, limit: number, lang: Lang): TemplateResult {
    const say = missionWords[lang];
    const goal = { waves: Math.min(limit, WAVES.usual) };
    const answer = this.search.of([forces, goal.waves], function* (): Steps<Answer> {
      try {
        return { best: yield* solveInSteps(startBattle(forces.army, forces.horde, goal)) };
      } catch (error) {
        return { refusal: problemsOf(error) };
      }
    });
    if (!answer) return html`<p>${words[lang].searching}</p>`;
    const { best, refusal } = answer;
    if (refusal) return html`${refusal.map((it) => html`<p>⚠ ${describeProblem(it, lang)}</p>`)}`;
    if (!best) return html`<p>${say.noPlan(describeGoal(goal, lang))}</p>`;
    const { plan, totals } = best;
    return html`<p><b>${say.bestPlan(plan.length, totals.wasted, totals.elvesLost)}</b></p>
      <ol start=${fought + 1}>
        ${plan.map((order) => html`<li>${orderLabel(order, lang)}</li>`)}
      </ol>`;
  }
}
