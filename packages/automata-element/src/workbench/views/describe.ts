/** The language in figures: how large it is, its first words in and out, and its words by length. */
import { writeWord, type Description } from '@fliperama/automata/languages';
import { html, type TemplateResult } from 'lit';
import type { WorkbenchController } from '../controller.ts';
import { renderJob, renderWord } from './parts.ts';

/** The description, which follows each edit. */
export function renderDescribe(controller: WorkbenchController): unknown {
  return renderJob(controller, controller.jobs.of('describe'), (it) =>
    renderDescription(controller, it),
  );
}

/** A word as a button that steps through it. */
export function renderWordButton(controller: WorkbenchController, text: string): TemplateResult {
  return html`<button
    type="button"
    part="button"
    class="word"
    title=${controller.say.words.step}
    @click=${() => controller.startTrace(text)}
  >
    ${renderWord(text)}
  </button>`;
}

function renderDescription(
  controller: WorkbenchController,
  description: Description,
): TemplateResult {
  const { alphabet, empty, total, accepted, rejected, counts } = description;
  const say = controller.say.describe;
  const figure = (count: bigint): string => count.toLocaleString(controller.lang);
  const size = empty ? say.empty : total === null ? say.infinite : say.finite(figure(total));
  const list = (label: string, words: Description['accepted']): TemplateResult =>
    html`<div>
      <p class="caption">${label}</p>
      <div class="row choices">
        ${words.length > 0 ? words.map((it) => renderWordButton(controller, writeWord(it, alphabet))) : say.none}
      </div>
    </div>`;
  const row = (count: bigint, length: number): TemplateResult => {
    const all = BigInt(alphabet.length) ** BigInt(length);
    const share = all > 0n ? Number((count * 1000n) / all) / 1000 : 0;
    return html`<tr>
      <th scope="row">${length}</th>
      <td>${say.share(figure(count), figure(all))}</td>
      <td><meter value=${share} aria-hidden="true"></meter></td>
    </tr>`;
  };
  return html`<p aria-live="polite"><b>${size}</b></p>
    <code>Σ = {${alphabet.join(', ')}}</code>
    ${list(say.accepted, accepted)} ${list(say.rejected, rejected)}
    <table class="counts">
      <tr class="muted">
        <th scope="col">${say.length}</th>
        <th scope="col" colspan="2">${say.words}</th>
      </tr>
      ${counts.map(row)}
    </table>`;
}
