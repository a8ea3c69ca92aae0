/** The two tabs that look ahead. They work on copies, and leave the battle as it is. */
import {
  checkWholeNumber,
  describeProblem,
  problemsOf,
  type Lang,
  type Problem,
} from '@fliperama/common';
import type { CampaignReport, Strategy, Trial } from '@fliperama/elf-army';
import {
  WAVES,
  builtIns,
  campaignInSteps,
  compareInSteps,
  strategyFor,
} from '@fliperama/elf-army/internal';
import { html, type LitElement, type TemplateResult } from 'lit';
import type { BattleHost } from './battle.ts';
import { renderCampaign } from './campaign-view.ts';
import { renderComparison } from './compare-view.ts';
import { button } from './controls.ts';
import { renderSurvivors } from './downloads-view.ts';
import { copyOf, type Forces } from './forces.ts';
import { Forecast } from './forecast.ts';
import { missionsPart } from './missions-part.ts';
import type { BestPlan } from './missions/best-plan.ts';
import { Pager } from './pager.ts';
import { plannerStyles } from './planner.styles.ts';
import { renderOption, renderStrategies, type Choice, type Choose } from './strategy-view.ts';
import { plannerWords } from './words/index.ts';

/** The styles of this part. */
export const styles = [plannerStyles];

/** Where a forecast starts, and what the user has picked. */
export interface ForecastInput {
  readonly forces: Forces;
  /** The waves already fought. */
  readonly wave: number;
  readonly choice: Choice;
  readonly own?: Strategy;
  readonly lang: Lang;
  readonly choose: Choose;
}

/** Works out and draws the comparison and the campaign. */
export class Planner {
  private readonly element: LitElement;
  private readonly host: BattleHost;
  private readonly pager: Pager;
  private readonly comparison: Forecast<Trial[]>;
  private readonly campaign: Forecast<{ report: CampaignReport; left: Forces }>;
  /** It is here once the user has asked for it. */
  private bestPlan?: BestPlan;
  private waves: number = WAVES.usual;
  /** What was typed as the limit and refused. The last good limit holds meanwhile. */
  private wrongLimit?: { text: string; problems: readonly Problem[] };

  constructor(element: LitElement, host: BattleHost) {
    this.element = element;
    this.host = host;
    this.pager = new Pager(element);
    this.comparison = new Forecast(element, host.fail);
    this.campaign = new Forecast(element, host.fail);
  }

  /** Every built-in strategy, and the user's own beside them. */
  renderCompare({ forces, wave, choice, own, lang, choose }: ForecastInput): TemplateResult {
    const say = plannerWords[lang];
    const options = builtIns.map(({ option }) => option && choice[option]);
    const trials = this.comparison.of([forces, own, ...options], () => {
      const strategies = builtIns.map(({ create }) => create(choice));
      return compareInSteps(forces.army, forces.horde, own ? [...strategies, own] : strategies);
    });
    return html`<div>
        <h2>${say.comparison}</h2>
        <p class="muted">${say.forecast(wave)}</p>
      </div>
      <div class="row muted options">
        ${builtIns.map(({ option }) => option && renderOption(option, choice, lang, choose))}
      </div>
      ${trials ? renderComparison(trials, lang) : html`<p class="working">${say.working}</p>`}`;
  }

  /** The chosen strategy, wave after wave. */
  renderCampaign({ forces, wave, choice, own, lang, choose }: ForecastInput): TemplateResult {
    const say = plannerWords[lang];
    const { waves, wrongLimit } = this;
    const result = this.campaign.of([forces, waves, ...Object.values(choice)], function* () {
      const left = copyOf(forces);
      left.army.strategy = strategyFor(choice.strategy, choice);
      return { left, report: yield* campaignInSteps(left.army, left.horde, { waves }) };
    });
    const setLimit = ({ target }: Event): void => {
      const input = target as HTMLInputElement;
      try {
        this.waves = checkWholeNumber(say.waveLimit, input.value, 1, WAVES.most, lang);
        this.wrongLimit = undefined;
      } catch (error) {
        this.wrongLimit = { text: input.value, problems: problemsOf(error) };
      }
      this.element.requestUpdate();
    };
    return html`${renderStrategies(choice, own, lang, choose)}
      <div class="row">
        <label class="row limit">
          ${say.waveLimit}
          <input
            inputmode="numeric"
            autocomplete="off"
            aria-invalid=${wrongLimit ? 'true' : 'false'}
            .value=${wrongLimit?.text ?? String(waves)}
            @change=${setLimit}
          />
        </label>
        ${button('solve', say.findPlan, () => this.findBestPlan(), !this.bestPlan)}
        <p class="muted">${say.forecast(wave)}</p>
      </div>
      <div class="panel best-plan" role="status" ?hidden=${!this.bestPlan}>
        ${this.bestPlan?.render(forces, wave, waves, lang)}
      </div>
      ${wrongLimit?.problems.map((it) => html`<p class="wrong" role="alert">⚠ ${describeProblem(it, lang)}</p>`)}
      ${
        result
          ? [
              renderCampaign(result.report, wave, this.pager, lang),
              renderSurvivors(result.left, lang, this.host.save),
            ]
          : html`<p class="working">${say.working}</p>`
      }`;
  }

  private async findBestPlan(): Promise<void> {
    const part = await this.host.parts.load(missionsPart);
    this.bestPlan ??= new part.BestPlan(this.element, this.host.fail);
    this.element.requestUpdate();
  }
}
