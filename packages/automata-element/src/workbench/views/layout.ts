/** The workbench's whole template. */
import { isBlank } from '@fliperama/automata/editing';
import { inlineNotice } from '@fliperama/element-kit';
import { html, nothing, type TemplateResult } from 'lit';
import type { DiagramContent } from '../../editor/diagram-panel.ts';
import type { Bench, Tool } from '../bench.ts';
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
export function renderWorkbench(bench: Bench): TemplateResult {
  const { editor, draft, tool, say } = bench;
  const chooseTool = (tool: Tool): void => bench.show({ tool, walk: undefined });
  const isStale = draft.typed?.source && !bench.language;
  return html`<div
    class="workbench automaton-editor ${isBlank(draft) ? 'blank' : ''} ${isStale ? 'stale' : ''} by-${bench.sourceTab}"
    tabindex="-1"
    @keydown=${editor.undoKeys}
  >
    ${editor.renderToolbar()}
    <div class="floor" @contextmenu=${(event: MouseEvent) => openStateMenu(bench, event)}>
      <div class="panel editor" part="editor" tabindex="-1">${renderSources(bench)}</div>
      ${editor.renderDiagram({ ...diagramContent(bench), steady: !draft.typed?.source })}
      <div class="panel editor tools" part="tools" tabindex="-1">
        ${renderTabs('tools', say.tools, tool, chooseTool, tools[tool](bench))}
      </div>
      ${renderStateMenu(bench)}
    </div>
    ${bench.jobs.inline ? html`<p class="muted">${inlineNotice[bench.lang]}</p>` : nothing}
  </div>`;
}

function diagramContent(bench: Bench): DiagramContent {
  if (bench.walk) return walkContent(bench, bench.walk);
  if (bench.trace) return traceContent(bench, bench.trace);
  return { heading: bench.editor.renderDiagramHeading() };
}
