/** The arrows that cross the battlefield after a wave. They only decorate: the wave is over. */
import type { Dwarf, Volley } from '@fliperama/elf-army';
import type { LitElement, ReactiveController } from 'lit';
import { prefersReducedMotion } from '../shared/theme.ts';
import type { Front } from './field-view.ts';

const TIMING = { flight: 520, betweenElves: 60, betweenArrows: 25 };
const ARC = { steps: 10, rise: 0.2 };

/** Flies the arrows between the units that are drawn. */
export class Arrows implements ReactiveController {
  private readonly host: LitElement;

  constructor(host: LitElement) {
    this.host = host;
    host.addController(this);
  }

  hostDisconnected(): void {
    this.stop();
  }

  /** Takes every arrow out of the air. */
  stop(): void {
    this.air?.replaceChildren();
  }

  /** Shows each volley going to the first of the `targets`, in the attack's order. */
  fly(volleys: readonly Volley[], targets: readonly Dwarf[], front: Front): void {
    const { air } = this;
    this.stop();
    if (!air?.isConnected || prefersReducedMotion()) return;
    const bows = this.places(air, '.army .art', front.elves);
    const shields = this.places(air, '.horde .art', front.dwarves);
    for (const [turn, { elf, shots }] of volleys.filter((each) => bows.has(each.elf)).entries()) {
      for (const [shot, dwarf] of targets.slice(0, Math.min(shots, shields.size)).entries()) {
        const [from, to] = [bows.get(elf), shields.get(dwarf)];
        if (!from || !to) continue;
        const arrow = air.appendChild(document.createElement('i'));
        arrow.className = elf.nocturnal ? 'night' : 'green';
        const delay = turn * TIMING.betweenElves + shot * TIMING.betweenArrows;
        const flight = arrow.animate(arc(from, to), { duration: TIMING.flight, delay });
        flight.onfinish = () => arrow.remove();
      }
    }
  }

  private get air(): Element | null | undefined {
    return this.host.shadowRoot?.querySelector('.air');
  }

  /** The middle of each drawn unit, measured from the corner of `air`. */
  private places<Unit>(
    air: Element,
    selector: string,
    units: readonly Unit[],
  ): Map<Unit, DOMPoint> {
    const origin = air.getBoundingClientRect();
    return new Map(
      Array.from(this.host.renderRoot.querySelectorAll(selector), (art, index) => {
        const { x, y, width, height } = art.getBoundingClientRect();
        const middle = new DOMPoint(x - origin.x + width / 2, y - origin.y + height * 0.55);
        return [units[index] as Unit, middle];
      }),
    );
  }
}

/** A parabola, with the arrow always pointing along it. */
function arc(from: DOMPoint, to: DOMPoint): Keyframe[] {
  const [across, down] = [to.x - from.x, to.y - from.y];
  const lift = 4 * ARC.rise * Math.abs(across);
  return Array.from({ length: ARC.steps + 1 }, (_, step) => {
    const t = step / ARC.steps;
    return {
      opacity: 1,
      translate: `${from.x + across * t}px ${from.y + down * t - lift * t * (1 - t)}px`,
      rotate: `${Math.atan2(down - lift * (1 - 2 * t), across)}rad`,
    };
  });
}
