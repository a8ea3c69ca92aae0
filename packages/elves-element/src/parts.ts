/** What the light module fetches when it is first wanted. */
import { onDemand } from '@fliperama/element-kit';

/** A wave's report, which is fetched while the first wave's arrows fly. */
export const reportPart = onDemand(() => import('./wave-report.ts'));

/** The tabs that compare the strategies and forecast a campaign. */
export const plannerPart = onDemand(() => import('./planner.ts'));

/** All that reads, edits or writes a roster. */
export const rosterPart = onDemand(() => import('./roster-tools.ts'));
