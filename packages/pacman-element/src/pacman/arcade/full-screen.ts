/** Gives the game the whole screen, or on a phone that has no full screen the whole window. */

/** One element's full screen. */
export class FullScreen {
  private readonly frame: HTMLElement;

  /** `changed` hears of each entry and exit, by whatever means. */
  constructor(frame: HTMLElement, changed: () => void) {
    this.frame = frame;
    // Escape leaves either kind with no call to `toggle`.
    for (const type of ['fullscreenchange', 'toggle']) {
      frame.addEventListener(type, ({ target }) => {
        if (target !== frame) return;
        if (!this.on) frame.removeAttribute('popover');
        frame.classList.toggle('full', this.on);
        changed();
      });
    }
  }

  /** Whether the game fills the screen or the window. */
  get on(): boolean {
    return this.isNative || (!!this.frame.popover && this.frame.matches(':popover-open'));
  }

  /** Enters or leaves. */
  async toggle(): Promise<void> {
    const { frame } = this;
    if (this.isNative) return frame.ownerDocument.exitFullscreen();
    if (this.on) return frame.hidePopover();
    try {
      await frame.requestFullscreen();
    } catch {
      // A popover lies above the whole page, whatever boxes the element is in.
      frame.popover = 'auto';
      frame.classList.add('full');
      frame.showPopover();
    }
  }

  private get isNative(): boolean {
    return (this.frame.getRootNode() as ShadowRoot).fullscreenElement === this.frame;
  }
}
