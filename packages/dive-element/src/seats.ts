/** Who plays each seat: a person, a built-in bot, a bot of the page's, or the page's code. */
import { FliperamaError, defineProblems } from '@fliperama/common';
import { botOf, type DiveRecord, type DiveView, type Rules } from '@fliperama/dive-core';
import type { Bot, OwnBots } from '@fliperama/dive-core/bots';
import { checkBots, diverAt } from '@fliperama/dive-core/internal';
import { pageProblems } from './words/index.ts';

/** The page's own bots, by the name that follows `bot:`. */
export type PageBots = Readonly<Record<string, Bot>> | OwnBots;

interface Settings {
  readonly bots?: PageBots | null;
  readonly pageSeats?: string | readonly string[] | null;
}

const problem = defineProblems(pageProblems);

function botMap(bots: unknown): OwnBots {
  return bots instanceof Map ? bots : new Map(Object.entries(bots || {}));
}

/** A `hasChanged` for `bots`. Frameworks make new functions on every render, so only names count. */
export function botNamesChanged(bots: unknown, old: unknown): boolean {
  return [...botMap(bots).keys()].join() !== [...botMap(old).keys()].join();
}

/** Answers from the element's `bots` and `page-seats` as they stand. */
export class Seats {
  private readonly settings: Settings;

  constructor(settings: Settings) {
    this.settings = settings;
  }

  get bots(): OwnBots {
    return botMap(this.settings.bots);
  }

  /** The page's own bots, as seat names. */
  get botNames(): string[] {
    return Array.from(this.bots.keys(), (name) => `bot:${name}`);
  }

  private get pageSeats(): string[] {
    const { pageSeats } = this.settings;
    const names = Array.isArray(pageSeats) ? pageSeats : String(pageSeats ?? '').split(',');
    return names.map((name) => String(name).trim()).filter(Boolean);
  }

  /** Who plays under this name. */
  playerOf(name: string): 'person' | 'bot' | 'page' {
    if (this.pageSeats.includes(name)) return 'page';
    return botOf(name) === undefined ? 'person' : 'bot';
  }

  /** Who the game waits for, unless it is over. */
  awaited(view: DiveView): 'person' | 'bot' | 'page' | undefined {
    return view.phase.type === 'over' ? undefined : this.playerOf(diverAt(view).name);
  }

  /** How many actions came before the last choice that a person made, if one has. */
  lastChoice({ actions, steps }: DiveRecord): number | undefined {
    const at = steps
      .slice(0, actions.length)
      .findLastIndex(({ state }) => this.awaited(state) === 'person');
    return at < 0 ? undefined : at;
  }

  /** Refuses every `bot:` seat that nothing here can play. */
  readonly check = (names: readonly string[], rules?: Rules): void => {
    for (const [name, bot] of this.bots) {
      if (typeof bot !== 'function') throw new FliperamaError(problem('not-a-bot', name));
    }
    checkBots(
      names.filter((name) => this.playerOf(name) === 'bot'),
      rules,
      this.bots,
    );
  };

  /** Refuses a name in `page-seats` that is none of the players'. */
  checkAmong(players: readonly string[]): void {
    const name = this.pageSeats.find((each) => !players.includes(each));
    if (name)
      throw new FliperamaError(problem('unknown-seat', { name, known: players.join(', ') }));
  }
}
