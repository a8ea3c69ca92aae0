/** A list of problems that stays short, since a file may hold a million. */
import type { Problem } from '@fliperama/common';
import { problem } from './problems.ts';

const MAX_LISTED = 1000;

/** Collects the first thousand problems, and counts the rest. */
export class Findings {
  private readonly listed: Problem[] = [];
  private unlisted = 0;

  /** Notes a problem. It is worded only if it will be listed. */
  add(word: () => Problem): void {
    if (this.listed.length < MAX_LISTED) this.listed.push(word());
    else this.unlisted++;
  }

  /** The problems, in the order in which they came. */
  list(): Problem[] {
    const { listed, unlisted } = this;
    return unlisted > 0 ? [...listed, problem('more-problems', unlisted)] : listed;
  }
}
