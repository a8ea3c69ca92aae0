/** What the element lends its controls, and the code that it fetches later. */
import type { Lang } from '@fliperama/common';
import type { Parts, Sound } from '@fliperama/element-kit';
import type { Snapshot } from '@fliperama/pacman-dfa';
import type { ReactiveElement } from 'lit';
import type { ArcadeHooks } from './arcade/hooks.ts';
import type { Controls } from './controls/controls.ts';
import type { PacmanDetails } from './events.ts';
import type { Inspector } from './inspector.ts';
import type { LiveSession } from './live-game.ts';
import type { Renderer } from './renderer.ts';
import type { Settings } from './settings.ts';

/** The element's public face, as far as its own parts use it. */
interface HostElement extends ReactiveElement, Settings {
  readonly challengeUrl?: string;
  readonly storageKey?: string;
  readonly showAutomata: boolean;
  readonly pageKeys: boolean;
  readonly snapshot: Snapshot | undefined;
  play(): Promise<void>;
  pause(): void;
  record(): string | undefined;
}

/** The element, and those of its insides that others need. */
export interface Host {
  readonly element: HostElement;
  readonly parts: Parts;
  readonly renderer: Renderer;
  readonly sound: Sound;
  /** Each of these is absent until its part has come. */
  inspector?: Inspector;
  arcade?: ArcadeHooks;
  readonly session: () => LiveSession | undefined;
  /** The session, once the rules are here and the settings are read. */
  readonly settled: () => Promise<LiveSession | undefined>;
  readonly loadArcade: () => Promise<ArcadeHooks>;
  readonly controls: () => Controls;
  readonly language: () => Lang;
  readonly announce: (text: string) => void;
  readonly emit: <Name extends keyof PacmanDetails>(
    name: Name,
    detail: PacmanDetails[Name],
  ) => void;
  readonly fail: (error: unknown) => void;
  readonly clearProblems: () => void;
  readonly ask: (
    words: (lang: Lang) => { text: string; yes: string; no: string },
  ) => Promise<boolean>;
}

/** Pauses, and resolves to whether the game may be replaced. One under way is asked about. */
export async function mayLeave(host: Host, words: Parameters<Host['ask']>[0]): Promise<boolean> {
  host.element.pause();
  host.clearProblems();
  return !host.session()?.unfinished || host.ask(words);
}
