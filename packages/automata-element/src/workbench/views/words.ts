/** The list of test words, whose verdicts follow each edit. */
import { formatNumber } from '@fliperama/common';
import { html, nothing, type TemplateResult } from 'lit';
import { icon } from '../../editor/controls.ts';
import type { Bench } from '../bench.ts';
import type { Verdict } from '../task.ts';
import { renderField, renderJob, renderWord } from './parts.ts';
import { playerIcons } from './player.ts';

const MOST_LISTED = 100;

const isMissed = ({ expected, accepted }: Verdict): boolean => expected === !accepted;

/** The field, and under it each word's verdict. */
export function renderWords(bench: Bench): TemplateResult {
  const say = bench.say.words;
  const job = bench.jobs.of('words');
  const field = { label: say.label, text: bench.words, placeholder: say.placeholder, rows: 4 };
  return html`${renderField(bench, { ...field, id: 'words', problems: job?.problems })}
  ${job?.problems ? nothing : renderJob(bench, job, (verdicts) => renderVerdicts(bench, verdicts))}`;
}

function renderVerdicts(bench: Bench, verdicts: readonly Verdict[]): TemplateResult {
  const say = bench.say.words;
  if (verdicts.length === 0) return html`<p class="muted">${say.help}</p>`;
  const count = (some: readonly Verdict[]): string => formatNumber(some.length, bench.lang);
  const missed = verdicts.filter(isMissed);
  const hidden = verdicts.slice(MOST_LISTED);
  // A list that is cut short must not hide its misses.
  const listed =
    hidden.length > 0 ? [...missed, ...verdicts.filter((it) => !isMissed(it))] : verdicts;
  // A Moore machine with no accepting state gives no verdicts.
  const judges = bench.language?.kind !== 'moore' || bench.draft.states.some((it) => it.accepting);
  const tally = say.tally(count(verdicts.filter(({ accepted }) => accepted)), count(verdicts));
  return html`<p class="tally" aria-live="polite">
      ${judges ? tally : nothing}
      ${missed.length > 0 ? html`<b class="no">${say.missed(count(missed))}</b>` : nothing}
    </p>
    <ul class="verdicts">
      ${listed.slice(0, MOST_LISTED).map((verdict) => renderVerdict(bench, verdict, judges))}
    </ul>
    <p class="muted">${hidden.length > 0 ? bench.say.more(count(hidden)) : say.choose}</p>`;
}

function renderVerdict(bench: Bench, verdict: Verdict, judges: boolean): TemplateResult {
  const { word, accepted, expected, outputs } = verdict;
  const say = bench.say.words;
  const judged = html`<span class=${accepted ? 'yes' : 'no'}
    >${accepted ? `✓ ${say.accepted}` : `✗ ${say.rejected}`}</span
  >`;
  return html`<li class=${isMissed(verdict) ? 'missed' : ''}>
    <button
      type="button"
      part="button"
      title=${say.step}
      aria-current=${bench.trace?.text === word}
      @click=${() => bench.startTrace(word)}
    >
      ${icon(playerIcons.play)}${renderWord(word)}
      ${outputs ? html`<span>→ ${renderWord(outputs.join(' '))}</span>` : nothing}
      ${judges ? judged : nothing}
      ${isMissed(verdict) ? html`<small>${expected ? say.shouldAccept : say.shouldReject}</small>` : nothing}
    </button>
  </li>`;
}
