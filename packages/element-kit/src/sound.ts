/** Small synthesised sounds, off until the player asks for them. */
import type { Lang } from '@fliperama/common';
import {
  html,
  type ReactiveController,
  type ReactiveControllerHost,
  type TemplateResult,
} from 'lit';
import { soundWords } from './words/index.ts';

/** One note: it glides between two pitches, in hertz, over a time in seconds. */
export type Note = readonly [from: number, to: number, seconds: number];

/** An element's speaker and its switch. */
export class Sound implements ReactiveController {
  private readonly host: ReactiveControllerHost & Element;
  private on = false;
  private audio?: AudioContext;

  constructor(host: Sound['host']) {
    this.host = host;
    host.addController(this);
  }

  hostDisconnected(): void {
    void this.audio?.close();
    this.audio = undefined;
  }

  /** Plays the notes one after another, if sound is on. */
  play(notes: readonly Note[], type: OscillatorType = 'triangle'): void {
    if (!this.on || !this.host.isConnected) return;
    const audio = (this.audio ??= new AudioContext());
    let time = audio.currentTime;
    for (const [from, to, seconds] of notes) {
      const oscillator = new OscillatorNode(audio, { type });
      const volume = new GainNode(audio);
      oscillator.frequency.setValueAtTime(from, time).linearRampToValueAtTime(to, time + seconds);
      volume.gain.setValueAtTime(0.09, time).linearRampToValueAtTime(0, time + seconds);
      oscillator.connect(volume).connect(audio.destination);
      oscillator.start(time);
      time += seconds;
      oscillator.stop(time);
    }
  }

  /** The button that turns sound on and off. */
  button(lang: Lang): TemplateResult {
    const toggle = (): void => {
      this.on = !this.on;
      this.play([[660, 880, 0.08]]);
      this.host.requestUpdate();
    };
    return html`<button type="button" part="button sound" @click=${toggle}>
      <span aria-hidden="true">♪</span> ${soundWords[lang][this.on ? 'on' : 'off']}
    </button>`;
  }
}
