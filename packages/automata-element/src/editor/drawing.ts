/** Drawing on the diagram by pointer and keyboard: selecting, dragging states, and pulling out arrows. */
import type { Draft, Point } from '@fliperama/automata';
import { carries, type Diagram, type Node } from '@fliperama/automata/diagram';
import { placeState } from '@fliperama/automata/editing';
import { nothing, svg, type ReactiveControllerHost } from 'lit';
import type { EditableDiagram } from '../diagram/editable-diagram.ts';
import type { DiagramScene, Part } from '../diagram/scene.ts';
import { connect, createState, deleteState, symbolField } from './actions.ts';
import type { EditorContext } from './context.ts';

/** A press that moves less than this is a click. */
const SLACK = 6;
/** The longest that the two presses of a double click are apart, in milliseconds. */
const DOUBLE_CLICK = 1000;
const NUDGE = 20;
const NUDGES = new Map(
  Object.entries({ ArrowUp: [0, -1], ArrowLeft: [-1, 0], ArrowDown: [0, 1], ArrowRight: [1, 0] }),
);

/** A state that is being moved, or an arrow that is being pulled out of it. */
interface Gesture {
  readonly kind: 'move' | 'arrow';
  readonly node: Node;
  readonly from: Point;
  /** The view is held still, or it would slide from under the pointer. */
  readonly bounds?: Diagram['bounds'];
  /** Where the pointer is, once it has moved. */
  to?: Point;
  preview?: Draft;
}

/** Turns the pointer and the keys into edits. A drag reaches the workspace only when it ends. */
export class DrawingController {
  private readonly host: ReactiveControllerHost;
  private readonly view: EditableDiagram;
  private gesture?: Gesture;
  /** Whether the latest press was on the handle. */
  private onHandle = false;
  /** The times of the last two presses in the diagram. */
  private presses: number[] = [];

  constructor(host: ReactiveControllerHost, view: EditableDiagram) {
    this.host = host;
    this.view = view;
  }

  /** The draft as it would be if the dragged state were dropped now. */
  get preview(): Draft | undefined {
    return this.gesture?.preview;
  }

  /** What a diagram needs to be edited. */
  scene(editor: EditorContext): Pick<DiagramScene, 'bounds' | 'hooks'> {
    return {
      bounds: this.gesture?.bounds,
      hooks: {
        pointer: (event, at, part) => this.pointer(editor, event, at, part),
        key: (event, part) => this.key(editor, event, part),
        row: (name) => editor.workspace.select(name),
      },
    };
  }

  /** The selected state's handle, and the arrow that is being pulled from it. */
  overlay(selected?: string): unknown {
    const node = this.nodeOf(selected);
    if (!node) return nothing;
    const x = node.x + node.width / 2 + 2;
    const y = node.y + node.height / 2 + 2;
    const to = this.gesture?.kind === 'arrow' ? this.gesture.to : undefined;
    return svg`${to && svg`<path class="pull" d="M${x} ${y}L${to.x} ${to.y}" />`}
      <g class="handle ${this.gesture?.kind ?? ''}" transform="translate(${x} ${y})" aria-hidden="true">
        <circle class="reach" r="18" /><circle r="10" /><path d="M-5 0h10M0-5v10" />
      </g>`;
  }

  private nodeOf(name?: string): Node | undefined {
    return this.view.diagram?.nodes.find((node) => node.name === name);
  }

  private pointer(editor: EditorContext, event: MouseEvent, at: Point, part?: Part): void {
    const { gesture } = this;

    if (event.type === 'dblclick') {
      // The first click may have been on a button that has since given way to the diagram.
      if (event.timeStamp - (this.presses.at(-2) ?? -Infinity) > DOUBLE_CLICK) return;
      if (part) this.edit(editor, part);
      else if (!this.onHandle) createState(editor, at);
    } else if (event.type === 'pointerdown' && event.button === 0) {
      this.presses = [...this.presses.slice(-1), event.timeStamp];
      const onHandle = (this.onHandle = !!(event.target as Element).closest('.handle'));
      // After a click on the handle, the arrow waits for a second click on its target.
      if (gesture) gesture.to = at;
      else this.press(editor, event as PointerEvent, at, onHandle ? undefined : part, onHandle);
    } else if (event.type === 'pointermove' && gesture) {
      this.drag(editor, gesture, at);
    } else if (event.type === 'pointerup' && gesture) {
      this.release(editor, gesture, part);
    } else if (event.type === 'pointercancel') this.gesture = undefined;
    if (gesture ?? this.gesture) this.host.requestUpdate();
  }

  private press(
    editor: EditorContext,
    event: PointerEvent,
    from: Point,
    part?: Part,
    pulls = false,
  ): void {
    if (part) this.choose(editor, part);
    const node = pulls
      ? this.nodeOf(editor.workspace.state?.name)
      : part?.kind === 'state' && part.node;
    if (!node || node.missing) return;
    (event.currentTarget as Element).setPointerCapture(event.pointerId);
    this.gesture = {
      kind: pulls ? 'arrow' : 'move',
      node,
      from,
      bounds: this.view.diagram?.bounds,
    };
  }

  private drag({ workspace }: EditorContext, gesture: Gesture, at: Point): void {
    const { kind, node, from } = gesture;
    const dx = at.x - from.x;
    const dy = at.y - from.y;
    if (!gesture.to && Math.hypot(dx, dy) < SLACK) return;
    gesture.to = at;
    if (kind === 'arrow') return;
    gesture.preview = placeState(workspace.draft, node.name, { x: node.x + dx, y: node.y + dy });
  }

  private release(
    editor: EditorContext,
    { kind, node, from, to, preview }: Gesture,
    part?: Part,
  ): void {
    if (kind === 'arrow' && !to) return;
    this.gesture = undefined;
    if (preview) editor.workspace.change(preview);
    if (kind === 'move' || !to) return;
    if (part?.kind === 'state') connect(editor, node.name, part.node.name);
    else if (Math.hypot(to.x - from.x, to.y - from.y) > node.height)
      createState(editor, to, node.name);
  }

  private key(editor: EditorContext, event: KeyboardEvent, part?: Part): void {
    const { workspace } = editor;
    const { key } = event;
    if (key === 'Escape') this.gesture = undefined;
    if (!part || event.ctrlKey || event.metaKey || event.altKey) return this.host.requestUpdate();
    const [dx = 0, dy = 0] = NUDGES.get(key) ?? [];
    if (key === 'Enter' || key === ' ') {
      this.edit(editor, part);
    } else if (key === 'Delete' || key === 'Backspace') {
      // The focus falls to the next part, which a held key would delete too.
      if (event.repeat) return;
      if (part.kind === 'state') deleteState(editor, part.node.name);
      else {
        const transitions = workspace.draft.transitions.filter((it) => !carries(part.edge, it));
        workspace.change({ ...workspace.draft, transitions });
      }
    } else if (part.kind === 'state' && (dx || dy)) {
      const { name, x, y } = part.node;
      const place = { x: x + dx * NUDGE, y: y + dy * NUDGE };
      workspace.change(placeState(workspace.draft, name, place), `nudge ${name}`);
    } else return this.host.requestUpdate();
    event.preventDefault();
  }

  /** An arrow stands for the state that it leaves: the selected one, if it leaves several. */
  private choose({ workspace }: EditorContext, part: Part): void {
    const names = part.kind === 'state' ? [part.node.name] : part.edge.from;
    workspace.select(names.find((name) => name === workspace.state?.name) ?? names[0] ?? '');
  }

  /** Takes the focus to the part's place in the form. */
  private edit(editor: EditorContext, part: Part): void {
    this.choose(editor, part);
    if (part.kind === 'state') return editor.focus('#state-name');
    const { draft, state } = editor.workspace;
    const at = draft.transitions.findIndex(
      (it) => it.from === state?.name && carries(part.edge, it),
    );
    editor.focus(symbolField(at));
  }
}
