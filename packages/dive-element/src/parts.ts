/** What the light module fetches when it is first wanted. Online play has `load-online.ts`. */
import { onDemand } from '@fliperama/element-kit';

/** The bots, the hints and the review, with their worker. */
export const coachPart = onDemand(() => import('./coaching.ts'));

/** The reader of saves, and the game in the browser's storage. */
export const savesPart = onDemand(() => import('./stored-game.ts'));
