/** The handout's template. */
import { describeTargets, totalPoints } from '@fliperama/classroom';
import type { Assignment, Judge, Mark, Question } from '@fliperama/classroom';
import { describeProblem, langs, type Lang } from '@fliperama/common';
import { html, nothing, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import { withValue } from '../editor/controls.ts';
import { handoutWords } from '../words/index.ts';
import type { Sheet } from './sheet.ts';

/** A check of some work. It has no mark while it runs, and no text if there was no work. */
export interface Check {
  readonly text?: string;
  mark?: Mark;
  /** The work has changed since. Its verdict keeps its room, so that the diagram does not jump. */
  outdated?: boolean;
}

/** What a download held. Without a file, there was nothing to hand in. */
export interface Receipt {
  readonly file?: string;
  readonly missing: readonly string[];
  readonly texts: readonly (string | undefined)[];
  readonly outdated?: boolean;
}

/** What the template shows, and can ask for. */
interface Handout {
  readonly assignment: Assignment;
  readonly judge?: Judge;
  readonly sheets: readonly Sheet[];
  readonly current: Sheet;
  readonly checks: ReadonlyMap<Sheet, Check>;
  readonly receipt?: Receipt;
  readonly name: string;
  readonly lang: Lang;
  show(sheet: Sheet): void;
  rename(name: string): void;
  check(): unknown;
  download(): unknown;
  erase(): unknown;
  takeOtherVersion(): unknown;
}

/** The title and the list of questions, over one task with its editor, over the way to hand in. */
export function renderHandout(handout: Handout): TemplateResult {
  const { assignment, sheets, lang } = handout;
  const say = handoutWords[lang];
  const switchTo = (other: Lang): TemplateResult =>
    html`<button lang=${other} @click=${() => (document.documentElement.lang = other)}>
      ${handoutWords[other].languageName}
    </button>`;
  return html`<div class="row">
      <h1>${assignment.title || say.untitled}</h1>
      <span class="muted grow">${say.points(totalPoints(assignment))}</span>
      ${langs.filter((it) => it !== lang).map(switchTo)}
    </div>
    <nav class="row" aria-label=${say.questions}>${sheets.map((it) => renderTab(handout, it))}</nav>
    ${renderTask(handout)}
    <slot></slot>
    ${renderHandIn(handout)}`;
}

function renderTab({ current, checks, lang, show }: Handout, sheet: Sheet): TemplateResult {
  const check = checks.get(sheet);
  const mark = check?.outdated ? undefined : check?.mark;
  const checked = mark?.correct ? canCheck(sheet.question) && 'passes' : mark && 'fails';
  const status = checked || (sheet.begun ? 'begun' : 'blank');
  return html`<button class=${status} aria-current=${sheet === current} @click=${() => show(sheet)}>
    ${sheet.question.id}
    <span role="img" aria-label=${handoutWords[lang].status[status]}
      >${{ passes: '✓', fails: '✗', begun: '●', blank: '○' }[status]}</span
    >
  </button>`;
}

const canCheck = ({ key, words, targets }: Question): boolean =>
  !!key || words.length > 0 || Object.keys(targets).length > 0;

function renderTask(handout: Handout): TemplateResult {
  const { current, checks, lang } = handout;
  const { id, task, points, answer, alphabet, controller, maxStates } = current.question;
  const say = handoutWords[lang];
  const terms = [
    say.points(points),
    say.kinds[answer],
    !controller && alphabet.length > 0 && say.alphabet(alphabet.join(', ')),
    maxStates && say.maxStates(maxStates),
    ...describeTargets(current.question, lang, handout.judge),
  ];
  const check = checks.get(current);
  return html`<section class="panel">
    <div class="row">
      <h2>${id}</h2>
      <span class="muted">${terms.filter(Boolean).join(' · ')}</span>
    </div>
    <p class="task">${task}</p>
    ${
      current.otherVersion
        ? html`<p class="row">
            ${say.otherVersion}
            <button @click=${handout.takeOtherVersion}>${say.takeOtherVersion}</button>
          </p>`
        : nothing
    }
    <div class="row">
      <button class="primary" @click=${handout.check}>${say.check}</button>
      <div class="verdict grow ${check?.outdated ? 'outdated' : ''}" role="status">
        ${check && renderVerdict(check, current.question, lang)}
      </div>
    </div>
  </section>`;
}

function renderVerdict({ text, mark }: Check, question: Question, lang: Lang): unknown {
  const say = handoutWords[lang];
  if (!mark) return text === undefined ? say.nothingYet : say.checking;
  if (!mark.correct)
    return mark.problems.map(
      (it) => html`<p class="fails">${describeProblem({ ...it, line: 0, column: 0 }, lang)}</p>`,
    );
  if (!canCheck(question)) return say.wellFormed;
  return html`<p class="passes">✓ ${question.practice ? say.right : say.passes}</p>`;
}

function renderHandIn({ receipt, name, lang, rename, download, erase }: Handout): TemplateResult {
  const say = handoutWords[lang];
  const submit = (event: Event): void => {
    event.preventDefault();
    download();
  };
  return html`<form class="panel" @submit=${submit}>
    <h2>${say.handIn}</h2>
    <p class="muted">${say.kept}</p>
    <div class="row">
      <label class="row">
        ${say.name}
        <input required autocomplete="name" .value=${live(name)} @input=${withValue(rename)} />
      </label>
      <button class="primary">${say.download}</button>
      <button type="button" class="apart" @click=${erase}>${say.erase}</button>
    </div>
    <p role="status">${receipt && describeReceipt(receipt, lang)}</p>
  </form>`;
}

function describeReceipt({ file, missing, outdated }: Receipt, lang: Lang): string {
  const say = handoutWords[lang];
  if (file === undefined) return outdated ? '' : say.nothingYet;
  if (outdated) return say.outdated;
  return `${say.saved(file)} ${missing.length > 0 ? say.missing(missing.join(', ')) : ''}`;
}
