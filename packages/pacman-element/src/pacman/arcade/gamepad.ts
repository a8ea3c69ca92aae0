/** Steers with a gamepad's d-pad or left stick. Start, or the lower face button, plays and pauses. */
import type { Direction } from '@fliperama/pacman-dfa';
import type { Host } from '../host.ts';

type Input = Direction | 'toggle';

/** The buttons of the standard layout. */
const BUTTONS: Readonly<Record<number, Input>> = {
  0: 'toggle',
  9: 'toggle',
  12: 'up',
  13: 'down',
  14: 'left',
  15: 'right',
};
/** How far a stick must lean, since one at rest drifts. */
const DEAD_ZONE = 0.5;

/** A browser tells of no presses, so the pads are read on each of its frames while there are any. */
export class Gamepads {
  private readonly host: Host;
  /** Newest last, so that a thumb that rolls across the d-pad turns at once. */
  private held: Input[] = [];
  private request = 0;

  constructor(host: Host) {
    this.host = host;
  }

  /** Starts to read the pads, if there are any. */
  wake(): void {
    if (connectedPads().length > 0) this.request ||= requestAnimationFrame(this.read);
  }

  private readonly read = (): void => {
    const { element } = this.host;
    const controls = this.host.controls();
    const pads = connectedPads();
    this.request = 0;
    // A battery that runs out must not cost a life.
    if (pads.length === 0 || !element.isConnected) return element.pause();
    this.wake();

    const now = pads.flatMap(inputsOf);
    const fresh = now.filter((input) => !this.held.includes(input));
    this.held = [...this.held.filter((input) => now.includes(input)), ...fresh];
    const { activeElement, body } = element.ownerDocument;
    if (!element.matches(':focus-within') && !(element.pageKeys && activeElement === body)) return;
    if (fresh.includes('toggle')) return controls.toggle();

    const session = this.host.session();
    const wanted = this.held.filter((input) => input !== 'toggle').at(-1);
    // Each life starts out to the left, and a direction that is still held must count again.
    const unheeded = session?.steered && session.live.scene.now.pacman.state !== wanted;
    if (wanted && (fresh.includes(wanted) || unheeded)) controls.steer(wanted);
  };
}

function connectedPads(): Gamepad[] {
  try {
    return navigator.getGamepads().filter((pad) => !!pad);
  } catch {
    // An insecure page has no such method, and a frame may be refused it.
    return [];
  }
}

function inputsOf({ buttons, axes: [x = 0, y = 0] }: Gamepad): Input[] {
  const inputs = buttons.flatMap(({ pressed }, at) => (pressed && BUTTONS[at]) || []);
  if (Math.abs(x) > DEAD_ZONE) inputs.push(x > 0 ? 'right' : 'left');
  if (Math.abs(y) > DEAD_ZONE) inputs.push(y > 0 ? 'down' : 'up');
  return inputs;
}
