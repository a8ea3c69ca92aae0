/** The builder's form controls, and its boxes of code to copy. */
import type { Lang } from '@fliperama/common';
import type { EmbedSetting } from '@fliperama/element-kit';
import { html, type TemplateResult } from 'lit';
import type { builderWords } from './words/index.ts';

type Words = (typeof builderWords)[Lang];

const COPIED_MS = 2000;

/** The control for one setting. It starts at `value`, and its form holds what is typed after that. */
export function control(
  { name, label, help, choices, example }: EmbedSetting,
  value: string | undefined,
  say: Words,
): TemplateResult {
  const helpId = `${name}-help`;
  let input;
  if (choices) {
    input = html`<select id=${name} name=${name} aria-describedby=${helpId}>
      <option value="">${say.automatic}</option>
      ${Object.entries(choices).map(
        ([choice, text]) =>
          html`<option value=${choice} ?selected=${choice === value}>${text}</option>`,
      )}
    </select>`;
  } else if (example) {
    input = html`<input
      id=${name}
      name=${name}
      aria-describedby=${helpId}
      value=${value ?? ''}
      placeholder=${example}
      autocapitalize="off"
      spellcheck="false"
    />`;
  } else {
    input = html`<input
      id=${name}
      name=${name}
      aria-describedby=${helpId}
      type="checkbox"
      ?checked=${value !== undefined}
    />`;
  }
  return html`<div class="setting">
    <label for=${name}>${label} <code>${name}</code></label
    >${input}
    <p id=${helpId}>${help}</p>
  </div>`;
}

/** Code with a button that copies it, or selects it where the clipboard is not allowed. */
export function codeBox(code: string, say: Words, more?: TemplateResult): TemplateResult {
  async function copy(event: Event): Promise<void> {
    const box = (event.currentTarget as Element).closest('.code-box');
    const text = box?.querySelector('code');
    const status = box?.querySelector('output');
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
