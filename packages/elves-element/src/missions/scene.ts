/** What the missions' screens share: what they are drawn from, and the stars. */
import type { Lang } from '@fliperama/common';
import type { GameRecord } from '@fliperama/common/records';
import { MOST_STARS, missionWords, type Attempt } from '@fliperama/elf-army/internal/missions';
import type { Mission } from '@fliperama/elf-army/missions';
import { html, type TemplateResult } from 'lit';
import type { MissionPlay } from './play.ts';

/** The ways from one screen to another. */
export interface Navigation {
  map(): void;
  mission(mission: Mission): void;
  daily(): void;
  challenge(text: string): void;
  watch(code: string): void;
}

/** What every screen is drawn from. */
export interface Scene {
  readonly lang: Lang;
  readonly records: readonly GameRecord[];
  readonly today: string;
  readonly go: Navigation;
}

/** What a mission's screen is drawn from. */
export interface MissionScene extends Scene {
  readonly play: MissionPlay;
  readonly attempt: Attempt;
  readonly sound: unknown;
  /** The page that opens challenges. */
  readonly page?: string | null;
}

/** Three stars, of which `earned` shine. */
export function renderStars(earned: number, lang: Lang): TemplateResult {
  const label = missionWords[lang].starCount(earned, MOST_STARS);
  return html`<span class="stars" role="img" aria-label=${label}
    >${Array.from({ length: MOST_STARS }, (_, at) => html`<svg class=${at < earned ? 'earned' : ''} viewBox="0 0 20 20"><path d="m10 1.5 2.6 5.6 6.1.8-4.5 4.2 1.2 6.1-5.4-3-5.4 3 1.2-6.1L1.3 7.9l6.1-.8z" /></svg>`)}</span
  >`;
}
