/** What the light module fetches when it is first wanted. */
import { onDemand } from '@fliperama/element-kit';

/** The rules and their workers. The title card of a usual game is drawn without them. */
export const enginePart = onDemand(() => import('./engine.ts'));

/** The live diagram of `show-automata`. */
export const diagramPart = onDemand(() => import('./inspector.ts'));

/** The readers of replays and of ghosts. */
export const readersPart = onDemand(() => import('./readers.ts'));
