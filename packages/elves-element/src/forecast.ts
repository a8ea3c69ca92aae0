/** A comparison or a campaign, worked out in the background when it is first looked at. */
import type { Steps } from '@fliperama/elf-army/internal';
import type { LitElement, ReactiveController } from 'lit';
import { runInBackground } from './background.ts';

/** Keeps one result for as long as what it was made from stays the same. */
export class Forecast<Result> implements ReactiveController {
  private readonly host: LitElement;
  private readonly onError: (error: unknown) => void;
  private inputs?: readonly unknown[];
  private result?: Result;

  constructor(host: LitElement, onError: (error: unknown) => void) {
    this.host = host;
    this.onError = onError;
    host.addController(this);
  }

  hostConnected(): void {
    this.host.requestUpdate();
  }

  hostDisconnected(): void {
    if (!this.result) this.inputs = undefined;
  }

  /** The result for these inputs, or nothing yet: the host is drawn again when it is ready. */
  of(inputs: readonly unknown[], work: () => Steps<Result>): Result | undefined {
    if (this.inputs?.every((input, index) => input === inputs[index])) return this.result;
    if (!this.host.isConnected) return undefined;
    this.inputs = inputs;
    this.result = undefined;
    const wanted = (): boolean => this.inputs === inputs;
    Promise.resolve()
      .then(() => runInBackground(work(), wanted))
      .then((result) => {
        if (wanted()) this.result = result;
        this.host.requestUpdate();
      }, this.onError);
    return undefined;
  }
}
