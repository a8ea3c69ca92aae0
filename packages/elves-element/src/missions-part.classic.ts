/** The missions for the classic script, whose first load they would double. */
import { loadScript, onDemand } from '@fliperama/element-kit';
import type * as Part from './missions/part.ts';

/** Fetched when first wanted, from the folder that the script came from. */
export const missionsPart = onDemand<typeof Part>(async () =>
  Reflect.get(await loadScript('elves.missions.js'), 'missions'),
);
