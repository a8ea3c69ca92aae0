/** The reader of JFLAP ghosts, as a part. The classic script has `jflap-part.classic.ts` in its place. */
import { onDemand } from '@fliperama/element-kit';

/** Fetched at the first JFLAP file. */
export const jflapPart = onDemand(() => import('./jflap/read.ts'));
