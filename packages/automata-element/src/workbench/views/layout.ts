/** The workbench's whole template. */
import { isBlank } from '@fliperama/automata/editing';
import { inlineNotice } from '@fliperama/element-kit';
import { html, nothing, type TemplateResult } from 'lit';
import type { DiagramContent } from '../../editor/diagram-panel.ts';
import type { WorkbenchController, Tool } from '../controller.ts';
import { renderCompare } from './compare.ts';
import { renderConvert } from './convert.ts';
import { renderDescribe } from './describe.ts';
import { renderSources } from './sources.ts';
import { openStateMenu, renderStateMenu } from './state-menu.ts';
import { renderTabs } from './tabs.ts';
import { traceContent } from './trace.ts';
import { walkContent } from './walk.ts';
import { renderWords } from './words.ts';

const tools = {
  words: renderWords,
  convert: renderConvert,
  describe: renderDescribe,
  compare: renderCompare,
};

/** The toolbar, over the editor, the diagram and the tools. */
export function renderWorkbench(controller: WorkbenchController): TemplateResult {
  const { editor, draft, tool, say } = controller;
  const chooseTool = (tool: Tool): void => controller.show({ tool, walk: undefined });
  const isStale = draft.typed?.source && !controller.language;
  return html`<div
    class="workbench automaton-editor ${isBlank(draft) ? 'blank' : ''} ${isStale ? 'stale' : ''} by-${controller.sourceTab}"
    tabindex="-1"
    @keydown=${editor.undoKeys}
  >
    ${editor.renderToolbar()}
    <div class="floor" @contextmenu=${(event: MouseEvent) => openStateMenu(controller, event)}>
      <div class="panel editor" part="editor" tabindex="-1">${renderSources(controller)}</div>
      ${editor.renderDiagram({ ...diagramContent(controller), steady: !draft.typed?.source })}
      <div class="panel editor tools" part="tools" tabindex="-1">
        ${renderTabs('tools', say.tools, tool, chooseTool, tools[tool](controller))}
      </div>
      ${renderStateMenu(controller)}
    </div>
    ${controller.jobs.inline ? html`<p class="muted">${inlineNotice[controller.lang]}</p>` : nothing}
  </div>`;
}

function diagramContent(controller: WorkbenchController): DiagramContent {
  if (controller.walk) return walkContent(controller, controller.walk);
  if (controller.trace) return traceContent(controller, controller.trace);
  return { heading: controller.editor.renderDiagramHeading() };
}
