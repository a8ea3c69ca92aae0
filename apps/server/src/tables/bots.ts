/** Where bots think. Those that search or solve do it on a pool of threads, away from the tables. */
import { botOf, type DiveAction, type DiveState } from '@fliperama/dive-core';
import { botMove } from '@fliperama/dive-core/bots';
import { diverAt } from '@fliperama/dive-core/internal';
import { Coach } from '@fliperama/dive-core/internal/coach';
import { nodeAdapter } from '@fliperama/workers/node';
import { availableParallelism } from 'node:os';

/** These follow a rule of thumb, in less time than a message takes, so they never queue behind an expert. */
const QUICK = new Set(['random', 'careful', 'greedy']);
const THREADS = Math.min(4, Math.max(2, availableParallelism() - 1));
/** A thread that has solved a game holds its tables, so it ends when it has been idle this long. */
const IDLE_MS = 120_000;

interface Thinker {
  readonly coach: Coach;
  questions: number;
  retirement?: NodeJS.Timeout;
}

/** Answers for the bots of every table. Threads start when they are needed. */
export class BotPool {
  private readonly script: URL;
  private readonly thinkers = new Set<Thinker>();

  /** `script` is the built `bots.worker.ts`. */
  constructor(script: URL) {
    this.script = script;
  }

  /** The move of the bot whose turn it is. */
  async move(state: DiveState): Promise<DiveAction> {
    if (QUICK.has(botOf(diverAt(state).name) ?? '')) return botMove(state);
    const thinker = this.leastBusy();
    clearTimeout(thinker.retirement);
    thinker.questions++;
    try {
      return await thinker.coach.move(state);
    } finally {
      if (--thinker.questions === 0) {
        thinker.retirement = setTimeout(() => this.retire(thinker), IDLE_MS);
      }
    }
  }

  private leastBusy(): Thinker {
    const [best] = [...this.thinkers].sort((a, b) => a.questions - b.questions);
    if (best && (best.questions === 0 || this.thinkers.size === THREADS)) return best;
    const thinker = { coach: new Coach(nodeAdapter(this.script)), questions: 0 };
    this.thinkers.add(thinker);
    return thinker;
  }

  private retire(thinker: Thinker): void {
    this.thinkers.delete(thinker);
    thinker.coach.close();
  }
}
