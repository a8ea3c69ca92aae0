/** The missions, as a part. The classic script has `missions-part.classic.ts` in its place. */
import { onDemand } from '@fliperama/element-kit';

/** Fetched when a mission or a best plan is first wanted. With `async`, no build puts it in the first load. */
export const missionsPart = onDemand(async () => import('./missions/part.ts'));
