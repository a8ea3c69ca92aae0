/** The arcade for the classic script, which has no room for it. */
import { loadScript, onDemand } from '@fliperama/element-kit';
import type * as Arcade from './arcade/arcade.ts';

/** Fetched when it is first wanted, from the folder that the script came from. */
export const arcadePart = onDemand<typeof Arcade>(async () =>
  Reflect.get(await loadScript('pacman.arcade.js'), 'arcade'),
);
