/** The menu that a right click on a state opens, as in JFLAP. The form can do all that it does. */
import type { Draft } from '@fliperama/automata';
import { changeState, removeState, setStart } from '@fliperama/automata/editing';
import { html, nothing } from 'lit';
import { button, onEscape } from '../../editor/controls.ts';
import { editorWords } from '../../words/index.ts';
import type { WorkbenchController } from '../controller.ts';

/** The menu's width, which keeps it inside the workbench. */
const WIDTH = 210;

/** A listener for `contextmenu`, on the box that the menu is placed in. */
export function openStateMenu(controller: WorkbenchController, event: MouseEvent): void {
  const node = (event.target as Element).closest<SVGElement>('[data-node]');
  const state = controller.draft.states[Number(node?.dataset['node'])]?.name;
  if (!node || state === undefined) return;
  event.preventDefault();
  const box = event.currentTarget as HTMLElement;
  const floor = box.getBoundingClientRect();
  // The page may have zoomed or scaled the workbench.
  const scale = floor.width / box.offsetWidth;
  const { left, top, width, height } = node.getBoundingClientRect();
  const x = Math.min((left + width / 2 - floor.left) / scale, box.offsetWidth - WIDTH);
  controller.editor.workspace.select(state);
  controller.show({ menu: { state, x, y: (top + height / 2 - floor.top) / scale } });
  controller.editor.focus('.state-menu button');
}

/** The menu, while it is open. */
export function renderStateMenu(controller: WorkbenchController): unknown {
  const { menu, draft, editor } = controller;
  if (!menu) return nothing;
  const { state, x, y } = menu;
  const say = editorWords[controller.lang].form;
  const isStart = draft.starts.includes(state);
  const isAccepting = !!editor.workspace.state?.accepting;
  const close = (): void => controller.show({ menu: undefined });
  const backToState = (): void => editor.focus('.node.selected');
  const entry = (label: string, edited: () => Draft, pressed?: boolean): unknown =>
    button(
      label,
      () => {
        editor.workspace.change(edited());
        backToState();
      },
      { pressed, icon: pressed ? 'M3 8.5 6.5 12 13 4' : 'M0 0' },
    );
  const leave = ({ currentTarget, relatedTarget }: FocusEvent): void => {
    if (!(currentTarget as Element).contains(relatedTarget as Node | null)) close();
  };
  return html`<div
    class="entries state-menu"
    role="group"
    aria-label=${state}
    tabindex="-1"
    .style=${`left: ${x}px; top: ${y}px; width: ${WIDTH}px`}
    @focusout=${leave}
    @keydown=${onEscape(backToState)}
  >
    ${entry(say.start, () => setStart(draft, state, !isStart), isStart)}
    ${entry(controller.say.state.accepting, () => changeState(draft, state, { accepting: !isAccepting }), isAccepting)}
    ${entry(say.remove, () => removeState(draft, state))}
  </div>`;
}
