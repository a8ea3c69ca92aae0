/** The list of test words, whose verdicts follow each edit. */
import { formatNumber } from '@fliperama/common';
import { html, nothing, type TemplateResult } from 'lit';
import { icon } from '../../editor/controls.ts';
import type { WorkbenchController } from '../controller.ts';
import type { Verdict } from '../task.ts';
import { renderField, renderJob, renderWord } from './parts.ts';
import { playerIcons } from './player.ts';

const MOST_LISTED = 100;

const isMissed = ({ expected, accepted }: Verdict): boolean => expected === !accepted;

/** The field, and under it each word's verdict. */
export function renderWords(controller: WorkbenchController): TemplateResult {
  const say = controller.say.words;
  const job = controller.jobs.of('words');
  const field = { label: say.label, text: controller.words, placeholder: say.placeholder, rows: 4 };
  return html`${renderField(controller, { ...field, id: 'words', problems: job?.problems })}
  ${job?.problems ? nothing : renderJob(controller, job, (verdicts) => renderVerdicts(controller, verdicts))}`;
}

function renderVerdicts(
  controller: WorkbenchController,
  verdicts: readonly Verdict[],
): TemplateResult {
  const say = controller.say.words;
  if (verdicts.length === 0) return html`<p class="muted">${say.help}</p>`;
  const count = (some: readonly Verdict[]): string => formatNumber(some.length, controller.lang);
  const missed = verdicts.filter(isMissed);
  const hidden = verdicts.slice(MOST_LISTED);
  // A list that is cut short must not hide its misses.
  const listed =
    hidden.length > 0 ? [...missed, ...verdicts.filter((it) => !isMissed(it))] : verdicts;
  // A Moore machine with no accepting state gives no verdicts.
  const judges =
    controller.language?.kind !== 'moore' || controller.draft.states.some((it) => it.accepting);
  const tally = say.tally(count(verdicts.filter(({ accepted }) => accepted)), count(verdicts));
  return html`<p class="tally" aria-live="polite">
      ${judges ? tally : nothing}
      ${missed.length > 0 ? html`<b class="no">${say.missed(count(missed))}</b>` : nothing}
    </p>
    <ul class="verdicts">
      ${listed.slice(0, MOST_LISTED).map((verdict) => renderVerdict(controller, verdict, judges))}
    </ul>
    <p class="muted">${hidden.length > 0 ? controller.say.more(count(hidden)) : say.choose}</p>`;
}

function renderVerdict(
  controller: WorkbenchController,
  verdict: Verdict,
  judges: boolean,
): TemplateResult {
  const { word, accepted, expected, outputs } = verdict;
  const say = controller.say.words;
  const judged = html`<span class=${accepted ? 'yes' : 'no'}
    >${accepted ? `✓ ${say.accepted}` : `✗ ${say.rejected}`}</span
  >`;
  return html`<li class=${isMissed(verdict) ? 'missed' : ''}>
    <button
      type="button"
      part="button"
      title=${say.step}
      aria-current=${controller.trace?.text === word}
      @click=${() => controller.startTrace(word)}
    >
      ${icon(playerIcons.play)}${renderWord(word)}
      ${outputs ? html`<span>→ ${renderWord(outputs.join(' '))}</span>` : nothing}
      ${judges ? judged : nothing}
      ${isMissed(verdict) ? html`<small>${expected ? say.shouldAccept : say.shouldReject}</small>` : nothing}
    </button>
  </li>`;
}
