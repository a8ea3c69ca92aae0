/** The twelve missions. Stored stars and challenges name them by id, so their forces and goals stay as they are. */
import { FliperamaError } from '@fliperama/common';
import { Army } from '../army/army.ts';
import { Horde } from '../army/horde.ts';
import { Dwarf } from '../units/dwarf.ts';
import { elfKinds } from '../units/kinds.ts';
import type { KindName } from '../words/index.ts';
import { startBattle, type Battle, type Goal } from './battle.ts';
import type { Order } from './orders.ts';
import { problem } from './words/index.ts';

/** An elf as a mission begins. Without a `life`, it is unhurt. */
export interface MissionElf {
  readonly name: string;
  readonly kind: KindName;
  readonly arrows: number;
  readonly life?: number;
}

/** Two sides and a goal, as plain data. */
export interface Mission {
  /** From `1` to `12`, or `daily`. */
  readonly id: string;
  /** A daily's day. */
  readonly day?: string;
  /** The order that wins it when given in every wave. Only the first three have one. */
  readonly teaches?: Order;
  readonly goal: Goal;
  readonly elves: readonly MissionElf[];
  readonly dwarves: readonly { readonly name: string; readonly life: number }[];
}

function green(name: string, arrows: number): MissionElf {
  return { name, kind: 'green', arrows };
}

function night(name: string, arrows: number, life?: number): MissionElf {
  return { name, kind: 'night', arrows, life };
}

function horde(lives: Record<string, number>): Mission['dwarves'] {
  return Object.entries(lives).map(([name, life]) => ({ name, life }));
}

/** The missions in order. After the third, each is won by a smaller share of all plans than the one before. */
export const missions: readonly Mission[] = [
  {
    id: '1',
    teaches: 'night-last',
    goal: { waves: 3 },
    elves: [night('Luna', 9), green('Rowan', 9), night('Vesper', 9), night('Nyx', 9)],
    dwarves: horde({ Flint: 80, Borga: 80, Pip: 40 }),
  },
  {
    id: '2',
    teaches: 'night-cap',
    goal: { waves: 3, elvesLost: 0 },
    elves: [night('Nyx', 2), green('Rowan', 7), green('Ivy', 5), night('Luna', 8, 1.2)],
    dwarves: horde({ Slate: 70, Pip: 30, Hilda: 40 }),
  },
  {
    id: '3',
    teaches: 'alternating:trim',
    goal: { waves: 3, wasted: 4 },
    elves: [
      night('Vesper', 7),
      green('Fern', 6),
      green('Ivy', 6),
      night('Umbra', 8),
      night('Nyx', 6),
    ],
    dwarves: horde({ Cobalt: 70, Pip: 40, Borga: 80 }),
  },
  {
    id: '4',
    goal: { waves: 3, wasted: 1 },
    elves: [
      night('Luna', 7),
      green('Moss', 4),
      green('Rowan', 8),
      green('Ivy', 9),
      night('Nyx', 6),
    ],
    dwarves: horde({ Flint: 100, Hilda: 110, Slate: 70 }),
  },
  {
    id: '5',
    goal: { waves: 4, elvesLost: 0 },
    elves: [
      green('Fern', 6),
      night('Umbra', 9),
      green('Alder', 10),
      night('Vesper', 11, 1.25),
      night('Luna', 8),
    ],
    dwarves: horde({ Pip: 50, Cobalt: 80, Borga: 90, Gruna: 70 }),
  },
  {
    id: '6',
    goal: { waves: 4, nightShots: 17 },
    elves: [
      green('Moss', 4),
      green('Ivy', 5),
      night('Nyx', 10),
      night('Luna', 12),
      night('Umbra', 14),
    ],
    dwarves: horde({ Hilda: 110, Pip: 40, Basalt: 90 }),
  },
  {
    id: '7',
    goal: { waves: 4 },
    elves: [
      night('Vesper', 8),
      green('Rowan', 8),
      night('Luna', 5),
      green('Alder', 8),
      night('Nyx', 2),
      night('Umbra', 2),
    ],
    dwarves: horde({ Gruna: 100, Pip: 30, Basalt: 110, Slate: 70 }),
  },
  {
    id: '8',
    goal: { waves: 4, experience: 91 },
    elves: [
      green('Sorrel', 7),
      night('Mira', 10),
      green('Wren', 7),
      green('Hazel', 7),
      night('Orion', 11),
    ],
    dwarves: horde({ Flint: 90, Cobalt: 100, Borga: 110, Pip: 40 }),
  },
  {
    id: '9',
    goal: { waves: 5, elvesLost: 0, wasted: 1 },
    elves: [
      night('Umbra', 17),
      night('Mira', 5),
      green('Wren', 8),
      green('Fern', 7),
      night('Nyx', 7, 1.4),
    ],
    dwarves: horde({ Basalt: 120, Hilda: 100, Gruna: 90, Slate: 70 }),
  },
  {
    id: '10',
    goal: { waves: 5, wasted: 4, nightShots: 15 },
    elves: [
      green('Rowan', 18),
      green('Ivy', 21),
      night('Orion', 11),
      night('Mira', 5),
      green('Alder', 18),
      green('Moss', 5),
    ],
    dwarves: horde({ Basalt: 150, Borga: 170, Pip: 60, Cobalt: 140 }),
  },
  {
    id: '11',
    goal: { waves: 5, elvesLost: 0, experience: 135 },
    elves: [
      night('Mira', 13),
      night('Vesper', 17, 2.1),
      green('Hazel', 16),
      night('Umbra', 15, 1.7),
      night('Luna', 4, 1.15),
      green('Wren', 8),
    ],
    dwarves: horde({ Flint: 100, Hilda: 120, Slate: 80, Gruna: 90, Cobalt: 110 }),
  },
  {
    id: '12',
    goal: { waves: 6, elvesLost: 0, wasted: 5, nightShots: 27 },
    elves: [
      green('Rowan', 32),
      night('Nyx', 12),
      green('Ivy', 24),
      night('Vesper', 27, 2.7),
      night('Luna', 5, 1.15),
      night('Orion', 22),
    ],
    dwarves: horde({ Pip: 40, Slate: 70, Borga: 140, Magnus: 160, Hilda: 120, Basalt: 150 }),
  },
];

/** The mission with this id, or a refusal. */
export function findMission(id: string | number): Mission {
  const found = missions.find((mission) => mission.id === String(id));
  if (found) return found;
  throw new FliperamaError(problem('unknown-mission', { id: String(id), last: missions.length }));
}

/** The mission that follows one of the twelve, if any does. */
export function missionAfter(mission: Mission): Mission | undefined {
  return mission.day ? undefined : missions[missions.indexOf(mission) + 1];
}

/** A mission's battle, before its first wave. */
export function startMission({ goal, elves, dwarves }: Mission): Battle {
  return startBattle(
    new Army(elves.map((elf) => new elfKinds[elf.kind].Class(elf.name, elf))),
    new Horde(dwarves.map((dwarf) => new Dwarf(dwarf.name, dwarf))),
    goal,
  );
}
