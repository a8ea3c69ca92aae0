/** What elves and dwarves have in common. */
import { FliperamaError } from '@fliperama/common';
import { problem } from '../words/index.ts';

/** Somebody with a name and a life. */
export abstract class Unit {
  readonly name: string;
  // Born as a fraction, or the engine would rebuild every unit when the first life stops being whole.
  life = 0.5;
  /** What a full life bar stands for: the usual life, or the starting life if that is more. */
  readonly fullLife: number;

  protected constructor(name: string, usualLife: number, life: number = usualLife) {
    if (typeof name !== 'string' || !name.trim()) throw new FliperamaError(problem('missing-name'));
    if (!Number.isFinite(life) || life < 0) {
      throw new FliperamaError(problem('bad-life', String(life)));
    }
    this.name = name;
    this.life = life;
    this.fullLife = Math.max(life, usualLife);
  }

  abstract get alive(): boolean;

  /** A copy of the same class. A subclass that holds objects or `#private` fields overrides this. */
  clone(): this {
    return Object.assign(Object.create(Object.getPrototypeOf(this)), this);
  }
}
