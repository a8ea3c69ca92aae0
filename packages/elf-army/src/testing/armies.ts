/** Short ways to write armies and to look at waves. */
import { Army, GreenElf, NightElf } from '../index.ts';

/** `armyOf('gnn')` enlists g1, n2 and n3. `values` gives starting values by name. */
export function armyOf(kinds, strategy?, values = {}) {
  const elves = [...kinds].map((kind, index) => {
    const name = `${kind}${index + 1}`;
    return new (kind === 'n' ? NightElf : GreenElf)(name, values[name]);
  });
  return new Army(elves, strategy);
}

/** The units' names, in one string. */
export const names = (units) => units.map(({ name }) => name).join(' ');

/** Who shot how often, as `g1:2 n2:1`. */
export const fired = ({ volleys }) =>
  volleys.map(({ elf, shots }) => `${elf.name}:${shots}`).join(' ');

/** Who sat out and why, as `n3:night-cap`. */
export const idle = ({ satOut }) =>
  satOut.map(({ elf, reason }) => `${elf.name}:${reason}`).join(' ');

/** What `action` throws. */
export function thrownBy(action) {
  try {
    action();
  } catch (error) {
    return error;
  }
  throw new Error('Nothing was thrown.');
}
