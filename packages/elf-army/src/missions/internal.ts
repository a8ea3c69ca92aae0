/** What only Fliperama's own views need of the missions. Nothing here is promised to stay. */
export { Attempt, modeOf, nextMission, starsEarned, type Keeping } from './attempt.ts';
export { courseOf, fatalArrow } from './battle.ts';
export { GAME } from './daily.ts';
export { missionAfter } from './missions.ts';
export {
  describeEnding,
  describeHint,
  describeRivalry,
  describeScore,
  describeStars,
  effectsOf,
  metersOf,
  orderLabel,
  starText,
  writeResult,
  type Meter,
} from './sentences.ts';
export { solveInSteps } from './solver.ts';
export { MOST_STARS, bestBattle, lifeOf } from './verdict.ts';
export { missionWords } from './words/index.ts';
