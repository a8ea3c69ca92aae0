/** What the page and the terminal share in keeping and wording scores. None of it is promised to stay. */
export { GAME } from './challenge.ts';
export {
  describeDaily,
  describeSetup,
  describeTry,
  describeVerdict,
  listModes,
} from './describe.ts';
export { DAILY, Scorekeeper } from './scorekeeper.ts';
export { nameSettings } from './settings.ts';
