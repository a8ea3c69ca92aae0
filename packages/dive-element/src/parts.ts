/** What the light module fetches when it is first wanted. The extras fetch the coach and online play. */
import { onDemand } from '@fliperama/element-kit';

/** What follows the first drawing: the other panels, the narration, motion and sound. */
export const extrasPart = onDemand(() => import('./extras.ts'));

/** The reader of saves, and the game in the browser's storage. */
export const savesPart = onDemand(() => import('./stored-game.ts'));
