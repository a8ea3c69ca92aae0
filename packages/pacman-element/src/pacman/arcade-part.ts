/** The arcade, as a part. The classic script has `arcade-part.classic.ts` in its place. */
import { onDemand } from '@fliperama/element-kit';

/** The daily, challenges, records, full screen and the gamepad, fetched when one of them is first wanted. */
export const arcadePart = onDemand(() => import('./arcade/arcade.ts'));
