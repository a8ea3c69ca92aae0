/** An army of elves, a horde of dwarves, and the strategies by which one attacks the other. */
export { Army } from './army/army.ts';
export { Horde } from './army/horde.ts';
export type { Headcount, SatOut, Shot, Totals, Volley, WaveReport } from './army/report.ts';
export { sampleArmy, sampleHorde } from './army/samples.ts';
export {
  campaign,
  type CampaignOptions,
  type CampaignReport,
  type CampaignWave,
  type StopReason,
  type Strength,
} from './planner/campaign.ts';
export { compare, type Measure, type Trial } from './planner/compare.ts';
export { alternating, nightCap, nightLast } from './strategies/built-ins.ts';
export type { Plan, Situation, Strategy } from './strategies/strategy.ts';
export { Dwarf } from './units/dwarf.ts';
export { Elf, type ElfStatus, type ElfValues } from './units/elf.ts';
export { GreenElf, NightElf } from './units/kinds.ts';
