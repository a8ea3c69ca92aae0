/** What the teacher's page is handed, and how its parts talk to the element. */
import type { Judge } from '@fliperama/classroom';
import type { Lang } from '@fliperama/common';
import type { Adapter } from '@fliperama/workers';
import type { TeacherRequest } from './task.ts';

/** What the page needs from whoever composes it. */
export interface TeacherSetup {
  /** A worker that serves `createTeacherTask` with the same judge. */
  readonly Worker: new () => Worker;
  readonly judge?: Judge;
  /** The texts of the assignments to start from, by their labels. The first is shown to a newcomer. */
  examples(lang: Lang): ReadonlyMap<string, string>;
  /** The script that goes into a handout. */
  handoutScript(): Promise<string>;
}

/** What the parts ask of the element. */
export interface Listener {
  adapter(): Promise<Adapter<TeacherRequest, unknown>>;
  changed(): void;
  failed(error: unknown): void;
}
