/** The built-in army and horde, picked so that each rule shows within three waves. */
import { Dwarf } from '../units/dwarf.ts';
import { GreenElf, NightElf } from '../units/kinds.ts';
import { Army } from './army.ts';
import { Horde } from './horde.ts';

/** Nine elves. The eight able ones are half and half, so every strategy accepts them. */
export function sampleArmy(): Army {
  return new Army([
    new NightElf('Vesper'),
    new GreenElf('Rowan'),
    new GreenElf('Fern', { arrows: 9 }),
    new NightElf('Luna', { life: 80, experience: 12 }),
    new NightElf('Nyx', { arrows: 9 }),
    new GreenElf('Moss', { arrows: 0, experience: 84 }),
    new GreenElf('Ivy'),
    new NightElf('Umbra', { life: 60, experience: 30 }),
    new GreenElf('Alder'),
  ]);
}

/** Six dwarves, from the badly wounded to a chief who outlasts two waves. */
export function sampleHorde(): Horde {
  const lives = { Flint: 50, Borga: 110, Cobalt: 80, Hilda: 110, Slate: 70, Magnus: 170 };
  return new Horde(Object.entries(lives).map(([name, life]) => new Dwarf(name, { life })));
}
