/** Drawing on the diagram: selecting, dragging states, and pulling out arrows. */
import type { DiagramScene, DiagramView, Part } from '@fliperama/automata-element';
import { carries, type Diagram, type Node } from '@fliperama/automata/diagram';
import { placeState } from '@fliperama/automata/editing';
import type { Draft, Point } from '@fliperama/pacman-dfa';
import { nothing, svg, type ReactiveControllerHost } from 'lit';
import type { Lab } from '../lab.ts';
import { connect, createState, deleteState } from '../work/actions.ts';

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

/** Turns the pointer and the keys into edits. A drag reaches the bench only when it ends. */
export class Sketch {
  private readonly host: ReactiveControllerHost;
  private readonly view: DiagramView;
  private gesture?: Gesture;
  /** Whether the latest press was on the handle. */
  private onHandle = false;
  /** The times of the last two presses in the diagram. */
  private presses: number[] = [];

  constructor(host: ReactiveControllerHost, view: DiagramView) {
    this.host = host;
    this.view = view;
  }

  /** The draft as it would be if the dragged state were dropped now. */
  get preview(): Draft | undefined {
    return this.gesture?.preview;
  }

  /** What a diagram needs to be edited. */
  scene(lab: Lab): Pick<DiagramScene, 'bounds' | 'hooks'> {
    return {
      bounds: this.gesture?.bounds,
      hooks: {
        pointer: (event, at, part) => this.pointer(lab, event, at, part),
        key: (event, part) => this.key(lab, event, part),
        row: (name) => lab.bench.select(name),
      },
    };
  }

  /** The selected state's handle, and the arrow that is being pulled from it. */
  overlay(selected?: string): unknown {
    const node = this.nodeOf(selected);
    if (!node) return nothing;
    const [x, y] = [node.x + node.width / 2 + 2, node.y + node.height / 2 + 2];
    const to = this.gesture?.kind === 'arrow' ? this.gesture.to : undefined;
    return svg`${to && svg`<path class="pull" d="M${x} ${y}L${to.x} ${to.y}" />`}
      <g class="handle ${this.gesture?.kind ?? ''}" transform="translate(${x} ${y})" aria-hidden="true">
        <circle class="reach" r="18" /><circle r="10" /><path d="M-5 0h10M0-5v10" />
      </g>`;
  }

  private nodeOf(name?: string): Node | undefined {
    return this.view.diagram?.nodes.find((node) => node.name === name);
  }

  private pointer(lab: Lab, event: MouseEvent, at: Point, part?: Part): void {
    const { gesture } = this;

    if (event.type === 'dblclick') {
      // The first click may have been on a button that has since given way to the diagram.
      if (event.timeStamp - (this.presses.at(-2) ?? -Infinity) > DOUBLE_CLICK) return;
      if (part) this.edit(lab, part);
      else if (!this.onHandle) createState(lab, at);
    } else if (event.type === 'pointerdown' && event.button === 0) {
      this.presses = [...this.presses.slice(-1), event.timeStamp];
      const onHandle = (this.onHandle = !!(event.target as Element).closest('.handle'));
      // After a click on the handle, the arrow waits for a second click on its target.
      if (gesture) gesture.to = at;
      else this.press(lab, event as PointerEvent, at, onHandle ? undefined : part, onHandle);
    } else if (event.type === 'pointermove' && gesture) {
      this.drag(lab, gesture, at);
    } else if (event.type === 'pointerup' && gesture) {
      this.release(lab, gesture, part);
    } else if (event.type === 'pointercancel') this.gesture = undefined;
    if (gesture ?? this.gesture) this.host.requestUpdate();
  }

  private press(lab: Lab, event: PointerEvent, from: Point, part?: Part, pulls = false): void {
    if (part) this.choose(lab, part);
    const node = pulls ? this.nodeOf(lab.bench.state?.name) : part?.kind === 'state' && part.node;
    if (!node || node.missing) return;
    (event.currentTarget as Element).setPointerCapture(event.pointerId);
    this.gesture = {
      kind: pulls ? 'arrow' : 'move',
      node,
      from,
      bounds: this.view.diagram?.bounds,
    };
  }

  private drag({ bench }: Lab, gesture: Gesture, at: Point): void {
    const { kind, node, from } = gesture;
    const [dx, dy] = [at.x - from.x, at.y - from.y];
    if (!gesture.to && Math.hypot(dx, dy) < SLACK) return;
    gesture.to = at;
    if (kind === 'arrow') return;
    gesture.preview = placeState(bench.draft, node.name, { x: node.x + dx, y: node.y + dy });
  }

  private release(lab: Lab, { kind, node, from, to, preview }: Gesture, part?: Part): void {
    if (kind === 'arrow' && !to) return;
    this.gesture = undefined;
    if (preview) lab.bench.change(preview);
    if (kind === 'move' || !to) return;
    if (part?.kind === 'state') connect(lab, node.name, part.node.name);
    else if (Math.hypot(to.x - from.x, to.y - from.y) > node.height)
      createState(lab, to, node.name);
  }

  private key(lab: Lab, event: KeyboardEvent, part?: Part): void {
    const { bench } = lab;
    const { key } = event;
    if (key === 'Escape') this.gesture = undefined;
    if (!part || event.ctrlKey || event.metaKey || event.altKey) return this.host.requestUpdate();
    const [dx = 0, dy = 0] = NUDGES.get(key) ?? [];
    if (key === 'Enter' || key === ' ') {
      this.edit(lab, part);
    } else if (key === 'Delete' || key === 'Backspace') {
      // The focus falls to the next part, which a held key would delete too.
      if (event.repeat) return;
      if (part.kind === 'state') deleteState(lab, part.node.name);
      else {
        const transitions = bench.draft.transitions.filter((it) => !carries(part.edge, it));
        bench.change({ ...bench.draft, transitions });
      }
    } else if (part.kind === 'state' && (dx || dy)) {
      const { name, x, y } = part.node;
      const place = { x: x + dx * NUDGE, y: y + dy * NUDGE };
      bench.change(placeState(bench.draft, name, place), `nudge ${name}`);
    } else return this.host.requestUpdate();
    event.preventDefault();
  }

  /** An arrow stands for the state that it leaves: the selected one, if it leaves several. */
  private choose({ bench }: Lab, part: Part): void {
    const names = part.kind === 'state' ? [part.node.name] : part.edge.from;
    bench.select(names.find((name) => name === bench.state?.name) ?? names[0] ?? '');
  }

  /** Takes the focus to the part's place in the editor. */
  private edit(lab: Lab, part: Part): void {
    this.choose(lab, part);
    if (part.kind === 'state') return lab.focus('#state-name');
    const { draft, state } = lab.bench;
    const at = draft.transitions.findIndex(
      (it) => it.from === state?.name && carries(part.edge, it),
    );
    lab.focus(`.transition[data-index="${at}"] select`);
  }
}
