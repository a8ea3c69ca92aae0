/** The reader of JFLAP ghosts for the classic script, which has no room for it. */
import { loadScript, onDemand } from '@fliperama/element-kit';
import type * as Reader from './jflap/read.ts';

/** Fetched at the first JFLAP file, from the folder that the script came from. */
export const jflapPart = onDemand<typeof Reader>(async () =>
  Reflect.get(await loadScript('pacman.jflap.js'), 'reader'),
);
