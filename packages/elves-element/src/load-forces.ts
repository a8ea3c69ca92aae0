/** Where the element's two sides come from: a property, an address, a child script or the samples. */
import type { Problem, Source } from '@fliperama/common';
import { childSources, fetchSource, parseNamed, type Parts } from '@fliperama/element-kit';
import { Horde, sampleArmy, sampleHorde, type Army } from '@fliperama/elf-army';
import type { RosterColumns, RosterSource } from '@fliperama/elf-army/roster';
import type { Forces, Side } from './forces.ts';
import { rosterPart } from './parts.ts';
import type * as RosterTools from './roster-tools.ts';

/** The element's inputs. */
export interface ForceSources extends Element {
  readonly army?: Army | RosterSource | null;
  readonly armySrc?: string | null;
  readonly horde?: Horde | RosterSource | number | null;
  readonly hordeSrc?: string | null;
}

/** Reads both sides. `dwarf` names the members of a horde that is given as a number. */
export async function loadForces(host: ForceSources, dwarf: string, parts: Parts): Promise<Forces> {
  const children = await childSources(host);
  const warnings: Partial<Record<Side, Problem[]>> = {};
  const columns: Partial<Record<Side, RosterColumns>> = {};

  async function read<Roster extends { warnings: readonly Problem[]; columns: RosterColumns }>(
    side: Side,
    parserIn: (tools: typeof RosterTools) => (source: RosterSource) => Roster,
  ): Promise<Roster | undefined> {
    const given = host[side] as Source | null | undefined;
    const url = host[`${side}Src`];
    const child = children.find(({ name = 'army' }) => name === side);
    if (!given && !url && !child) return undefined;
    const parse = parserIn(await parts.load(rosterPart));
    let roster: Roster | undefined;
    if (given) roster = parseNamed(side, given, parse);
    else if (url) roster = await fetchSource(url, parse);
    else if (child) roster = parseNamed(side, child.text, parse);
    const file = (!given && url) || side;
    warnings[side] = roster?.warnings.map((warning) => ({ ...warning, file }));
    columns[side] = roster?.columns;
    return roster;
  }

  async function army(): Promise<Army> {
    if (isMade(host.army)) return host.army.clone();
    return (await read('army', (tools) => tools.parseArmy))?.army ?? sampleArmy();
  }

  async function horde(): Promise<Horde> {
    const given = host.horde;
    if (isMade(given)) return given.clone();
    // One line of text cannot list a dwarf, so it is meant as a size, and is checked as one.
    if (typeof given === 'number' || (typeof given === 'string' && /^[^\n\r[]+$/.test(given))) {
      return Horde.of(given as number, dwarf);
    }
    return (await read('horde', (tools) => tools.parseHorde))?.horde ?? sampleHorde();
  }

  return { army: await army(), horde: await horde(), warnings, columns };
}

/** The page's own copy of the library has other classes, so `instanceof` would not do. */
function isMade(value: unknown): value is Army | Horde {
  return typeof (value as Army | undefined)?.clone === 'function';
}
