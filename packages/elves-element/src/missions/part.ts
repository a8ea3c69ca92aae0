/** All that needs the solver: the missions, the daily, challenges, and the sandbox's best plan. */
import { recordStyles } from '@fliperama/element-kit/records';
import { mapStyles } from './map.styles.ts';
import { missionStyles } from './mission.styles.ts';

export { BestPlan } from './best-plan.ts';
export { Missions } from './missions.ts';

/** The styles of this part. */
export const styles = [recordStyles, mapStyles, missionStyles];
