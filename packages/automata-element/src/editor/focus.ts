/** Keeps the keyboard's place in the editor while controls come and go. */
import type { LitElement, ReactiveController } from 'lit';

/** Moves the focus on request, and to the nearest panel when its control vanishes. */
export class FocusController implements ReactiveController {
  private readonly host: LitElement;
  private wanted?: string;
  /** The focused control, then the panels around it. */
  private trail: Element[] = [];

  constructor(host: LitElement) {
    this.host = host;
    host.addController(this);
  }

  /** Focuses what `selector` finds after the next update. */
  request(selector: string): void {
    this.wanted = selector;
    this.host.requestUpdate();
  }

  hostUpdate(): void {
    this.trail = [];
    for (let at = this.host.shadowRoot?.activeElement; at; at = at.parentElement) {
      if (this.trail.length === 0 || at.hasAttribute('tabindex')) this.trail.push(at);
    }
  }

  hostUpdated(): void {
    const root = this.host.shadowRoot;
    const target = this.wanted && root?.querySelector<HTMLElement>(this.wanted);
    this.wanted = undefined;
    if (target) {
      target.focus();
      if (target.localName === 'input') (target as HTMLInputElement).select();
    } else if (!root?.activeElement) {
      const nearest = this.trail.find((element) => element.isConnected) as HTMLElement | undefined;
      nearest?.focus({ preventScroll: true });
    }
  }
}
