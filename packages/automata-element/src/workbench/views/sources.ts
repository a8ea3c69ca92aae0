/** The three ways to give an automaton: by drawing, as an expression, and as a table. */
import { isBlank } from '@fliperama/automata/editing';
import { writeTable } from '@fliperama/automata/formats';
import { html, nothing, type TemplateResult } from 'lit';
import { guard } from 'lit/directives/guard.js';
import { button } from '../../editor/controls.ts';
import type { WorkbenchController } from '../controller.ts';
import { drawnDraft, unlessRefused, withTyped, type SourceField } from '../texts.ts';
import { renderField, type Field } from './parts.ts';
import { renderTabs } from './tabs.ts';

const TABLE = '       a   b\n-> q0  q0  q1\n*  q1  -   q1';
const SIGNS = ['ε', '∅', '+', '*', '(', ')'];

/** The tabs, over the chosen way. */
export function renderSources(controller: WorkbenchController): TemplateResult {
  const { sourceTab, editor } = controller;
  const { drawing, expression, table } = controller.say.sources;
  const views = {
    drawing: () => editor.renderForm(),
    expression: renderExpression,
    table: renderTable,
  };
  const choose = (sourceTab: WorkbenchController['sourceTab']): void =>
    controller.show({ sourceTab });
  return renderTabs(
    'sources',
    { drawing, expression, table },
    sourceTab,
    choose,
    views[sourceTab](controller),
  );
}

function renderExpression(controller: WorkbenchController): TemplateResult {
  const { source, expression: text = '' } = controller.draft.typed ?? {};
  const say = controller.say.sources;
  const insert = (sign: string) => (event: Event) => {
    const area = (event.currentTarget as Element).closest('.stack')?.querySelector('textarea');
    if (!area) return;
    area.setRangeText(sign, area.selectionStart, area.selectionEnd, 'end');
    area.focus();
    controller.type('expression', area.value);
  };
  const keys = SIGNS.map(
    (sign) =>
      html`<button type="button" part="button" class="square" data-repeats @click=${insert(sign)}>
        ${sign}
      </button>`,
  );
  const field = { label: say.expressionLabel, text, placeholder: '(a+b)*abb', rows: 2 };
  const outdated = renderOutdated(say.outdated, say.useExpression, () =>
    controller.type('expression', text),
  );
  return html`${renderSource(controller, 'expression', field)}
    <div class="row tight signs" role="group" aria-label=${say.signs}>${keys}</div>
    ${source !== 'expression' && text ? outdated : nothing}
    <p class="muted">${say.expressionHelp}</p>`;
}

function renderTable(controller: WorkbenchController): TemplateResult {
  const { draft, lang } = controller;
  const { workspace } = controller.editor;
  const { source, table } = draft.typed ?? {};
  const say = controller.say.sources;
  const written = (): string | undefined =>
    draft.states.length > 0 ? unlessRefused(() => writeTable(drawnDraft(draft), { lang })) : '';
  const renderText = (): unknown => {
    const field = {
      label: say.tableLabel,
      text: table ?? written() ?? '',
      placeholder: TABLE,
      rows: 6,
    };
    return renderSource(controller, 'table', field);
  };
  const forget = (): void => workspace.change(withTyped(draft, { table: undefined }));
  return html`${guard([draft, lang], renderText)}
    ${source !== 'table' && table !== undefined ? renderOutdated(say.outdated, say.useDiagram, forget) : nothing}
    <p class="muted">${say.tableHelp}</p>`;
}

/** A source's field, under what kind of automaton it gives. */
function renderSource(
  controller: WorkbenchController,
  id: SourceField,
  field: Omit<Field, 'id'>,
): unknown {
  const { editor, draft } = controller;
  const inUse = draft.typed?.source === id && !isBlank(draft);
  const problems = inUse ? editor.workspace.check.problems : [];
  return html`${editor.renderVerdict()}${renderField(controller, { ...field, id, problems })}`;
}

function renderOutdated(note: string, label: string, act: () => void): TemplateResult {
  return html`<div class="row">
    <p class="muted">${note}</p>
    ${button(label, act)}
  </div>`;
}
