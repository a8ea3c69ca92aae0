/** What only Fliperama's own views need. Nothing here is promised to stay. */
export { MAX_UNITS } from './army/horde.ts';
export { battleEnd, stateOf, waveToJson, type BattleEnd } from './army/summary.ts';
export { builtIns, strategyNamed, type StrategyOption } from './strategies/built-ins.ts';
