/** The element's way to its extras, which a light module fetches just after its first drawing. */
import type { Step } from '@fliperama/dive-core';
import { headline } from '@fliperama/dive-core/words';
import { GameElement, type Sound } from '@fliperama/element-kit';
import type { CoachCallbacks, CoachController } from './coach-controller.ts';
import type { DiveDetails } from './events.ts';
import type * as Extras from './extras.ts';
import type { OnlineSlot } from './online-slot.ts';
import { extrasPart } from './parts.ts';
import type { RecordsHost, RecordsSlot } from './records-slot.ts';
import type { Controls } from './screen.ts';

/** Each getter gives `undefined` until the extras are here. Other builds have them from the start. */
export abstract class ExtrasHost extends GameElement<DiveDetails> {
  protected abstract readonly coachCallbacks: CoachCallbacks;
  protected abstract readonly controls: Controls;
  private readonly made: {
    coach?: CoachController;
    online?: OnlineSlot;
    records?: RecordsSlot;
    sound?: Sound;
  } = {};

  protected get extras(): typeof Extras | undefined {
    return extrasPart.loaded && this.parts.get(extrasPart);
  }

  protected get coach(): CoachController | undefined {
    const { extras, parts, coachCallbacks } = this;
    return extras && (this.made.coach ??= new extras.CoachController(this, parts, coachCallbacks));
  }

  protected get online(): OnlineSlot | undefined {
    const { extras } = this;
    return extras && (this.made.online ??= new extras.OnlineSlot(this));
  }

  protected get records(): RecordsSlot | undefined {
    const { extras } = this;
    return (
      extras && (this.made.records ??= new extras.RecordsSlot(this as RecordsHost, this.controls))
    );
  }

  protected get sound(): Sound | undefined {
    const { extras } = this;
    return extras && (this.made.sound ??= new extras.Sound(this));
  }

  protected override firstUpdated(): void {
    void this.parts.load(extrasPart);
  }

  /** A step for the live region. Without the narration, it is only the question. */
  protected tell(step: Step): string {
    return this.extras?.tellStep(step, this.language) ?? headline(step.state, this.language);
  }
}
