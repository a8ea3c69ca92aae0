/** How the reports name an elf, and remark on a unit. */
import type { Elf } from '@fliperama/elf-army';
import { wordFor, type Words } from '@fliperama/elf-army/internal';
import { html, nothing, type TemplateResult } from 'lit';

/** An elf's name and kind. */
export function elfLabel(elf: Elf, say: Words): TemplateResult {
  return html`<b>${elf.name}</b>
    <span class="kind ${elf.nocturnal ? 'night' : 'green'}">${wordFor(say.kinds, elf.kind)}</span>`;
}

/** Why a unit did not shoot, or stopped, if there is a reason. */
export function note(reason: string | undefined, say: Words): unknown {
  return reason ? html`<em>${wordFor(say.reasons, reason)}</em>` : nothing;
}
