/** The arrows that cross the battlefield. They only decorate. */
import { prefersReducedMotion } from '@fliperama/element-kit';
import type { Shot } from '@fliperama/elf-army';
import type { LitElement } from 'lit';
import { kindClass } from './art.ts';
import type { Front } from './field-view.ts';

const FLIGHT_MS = 300;
const ARC = { steps: 10, rise: 0.16 };

/** Takes every arrow out of the air. */
export function clearArrows(host: LitElement): void {
  host.shadowRoot?.querySelector('.air')?.replaceChildren();
}

/** Flies one arrow from its elf to its dwarf, who are both in the `front` that is drawn. */
export function flyArrow(host: LitElement, { elf, dwarf }: Shot, front: Front): void {
  const air = host.shadowRoot?.querySelector<HTMLElement>('.air');
  if (!air?.isConnected || prefersReducedMotion()) return;
  const origin = air.getBoundingClientRect();
  // The page may have zoomed or scaled the field.
  const scale = origin.width / air.offsetWidth;
  const middle = (side: string, index: number): DOMPoint | undefined => {
    const box = host.renderRoot.querySelectorAll(`.${side} .art`)[index]?.getBoundingClientRect();
    if (!box) return undefined;
    return new DOMPoint(
      (box.x - origin.x + box.width / 2) / scale,
      (box.y - origin.y + box.height * 0.55) / scale,
    );
  };
  const from = middle('army', front.elves.indexOf(elf));
  const to = middle('horde', front.dwarves.indexOf(dwarf));
  if (!from || !to) return;
  const arrow = air.appendChild(document.createElement('i'));
  arrow.className = kindClass(elf);
  arrow.animate(arc(from, to), FLIGHT_MS).onfinish = () => arrow.remove();
}

/** A parabola, with the arrow always pointing along it. */
function arc(from: DOMPoint, to: DOMPoint): Keyframe[] {
  const across = to.x - from.x;
  const down = to.y - from.y;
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
