/** The army: one list of elves, and the strategy by which they attack. */
import { nightCap } from '../strategies/built-ins.ts';
import type { Strategy } from '../strategies/strategy.ts';
import type { Elf, ElfStatus } from '../units/elf.ts';
import type { Horde } from './horde.ts';
import type { Shot, WaveReport } from './report.ts';
import { ElfList } from './elf-list.ts';
import { finish, type Steps } from './steps.ts';
import { runWave, type AttackSetup } from './wave.ts';

/** Elves of any kinds, in order of enlistment, each with a name of its own. */
export class Army {
  /** Plans the next attack. It can be changed between waves. */
  strategy: Strategy;
  private readonly list = new ElfList();
  /** Positions in the list, until somebody asks for the elves. */
  private lastOrder: Int32Array | readonly Elf[] = [];

  constructor(elves: Iterable<Elf> = [], strategy: Strategy = nightCap()) {
    this.strategy = strategy;
    for (const elf of elves) this.enlist(elf);
  }

  /** Every elf, dead or alive, in order of enlistment. */
  get elves(): readonly Elf[] {
    return this.list.elves;
  }

  /** Each elf who shot in the last wave, once, in order. Empty before any attack. */
  get lastAttackOrder(): readonly Elf[] {
    if (this.lastOrder instanceof Int32Array) {
      const positions = this.lastOrder;
      this.lastOrder = Array.from(
        { length: positions.length },
        (_, turn) => this.elves[positions[turn] as number] as Elf,
      );
    }
    return this.lastOrder;
  }

  /** Adds an elf at the end of the list. Refuses a name that is taken. */
  enlist(elf: Elf): void {
    this.list.add(elf);
  }

  /** The elf with exactly this name, if there is one. */
  find(name: string): Elf | undefined {
    return this.list.find(name);
  }

  /** The elves by their present status, each group in order of enlistment. */
  groupByStatus(): Record<ElfStatus, Elf[]> {
    const groups: Record<ElfStatus, Elf[]> = { able: [], 'no-arrows': [], dead: [] };
    for (const elf of this.elves) groups[elf.status].push(elf);
    return groups;
  }

  /** Sends one wave, telling `onShot` of each arrow. A refused attack throws and changes nothing. */
  attack(horde: Horde, { onShot }: { readonly onShot?: (shot: Shot) => void } = {}): WaveReport {
    return finish(this.attackInSteps({ dwarves: horde.dwarves, onShot }));
  }

  /**
   * The same attack a little at a time, perhaps with only some of the elves.
   * @internal
   */
  *attackInSteps(setup: AttackSetup): Steps<WaveReport> {
    const wave = yield* runWave(this.list, this.strategy, { elves: this.elves, ...setup });
    this.lastOrder = wave.shooters;
    return wave.report;
  }

  /** An army of copies, with the same strategy and last attack order. */
  clone(): Army {
    const copy = new Army(
      this.elves.map((elf) => elf.clone()),
      this.strategy,
    );
    copy.lastOrder = this.lastAttackOrder.map((elf) => copy.find(elf.name) as Elf);
    return copy;
  }
}
