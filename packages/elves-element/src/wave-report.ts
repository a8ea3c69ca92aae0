/** All that a battle draws only once it has had a wave. */
export { renderSurvivors } from './downloads-view.ts';
export { renderReport } from './report-view.ts';
