/** The builder's form controls, and its boxes of code to copy. */
import { html, type TemplateResult } from 'lit';
import type { Words } from '../words.ts';
import type { Field } from './fields.ts';

const COPIED_MS = 2000;

/** The control for one setting. Its form holds the value; an empty one means the default. */
export function control({ name, choices, example }: Field, say: Words['builder']): TemplateResult {
  if (!choices && !example) {
    return html`<label class="flag"
      ><input type="checkbox" name=${name} /><code>${name}</code></label
    >`;
  }
  const input = choices
    ? html`<select name=${name}>
        <option value="">${say.automatic}</option>
        ${choices.map((choice) => html`<option>${choice}</option>`)}
      </select>`
    : html`<input name=${name} placeholder=${example} autocomplete="off" spellcheck="false" />`;
  return html`<label><code>${name}</code>${input}</label>`;
}

/** Code with a button that copies it, or selects it where the clipboard is not allowed. */
export function codeBox(
  code: string,
  say: Words['builder'],
  more?: TemplateResult,
): TemplateResult {
  async function copy(event: Event): Promise<void> {
    const box = (event.currentTarget as Element).closest('.code-box');
    const [text, status] = [box?.querySelector('code'), box?.querySelector('output')];
    if (!text || !status) return;
    try {
      await navigator.clipboard.writeText(code);
      status.value = say.copied;
      setTimeout(() => (status.value = ''), COPIED_MS);
    } catch {
      getSelection()?.selectAllChildren(text);
      status.value = say.selected;
    }
  }
  return html`<div class="code-box">
    <pre><code>${code}</code></pre>
    <div class="actions">
      <button class="primary" @click=${copy}>${say.copy}</button>${more}<output></output>
    </div>
  </div>`;
}
