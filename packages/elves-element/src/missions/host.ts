/** What the missions know of the element that shows them. */
import type { LitElement } from 'lit';
import type { BattleHost } from '../battle.ts';

/** The element, with the attributes that the missions follow. */
export interface MissionsElement extends LitElement {
  readonly missions: boolean;
  readonly mission?: string | number | null;
  readonly daily?: string | null;
  readonly challenge?: string | null;
  readonly challengeUrl?: string | null;
  readonly storageKey?: string | null;
}

/** What the missions ask of their element, besides what a battle does. */
export interface MissionsHost extends BattleHost {
  /** Takes the problems off show. */
  clear(): void;
  reveal(selector: string): void;
}
