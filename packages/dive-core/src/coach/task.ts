/** The thinking that a view keeps off its own thread: bots' moves, hints and reviews. */
import type { Task } from '@fliperama/workers';
import { ask } from '../bots/bot.ts';
import { BUILT_IN } from '../bots/built-in.ts';
import type { BotName } from '../bots/names.ts';
import type { DiveAction } from '../game/actions.ts';
import type { DiveView } from '../game/state.ts';
import { hints, type Hints } from './hints.ts';
import { reviewSolo, type PlayedGame, type Review } from './review.ts';

/** What a `Coach` sends, once it has checked it. */
export type CoachRequest =
  | { readonly type: 'move'; readonly bot: string; readonly view: DiveView; readonly seed: number }
  | { readonly type: 'hints'; readonly view: DiveView }
  | { readonly type: 'review'; readonly game: PlayedGame };

/** The answer to each of those. */
export type CoachAnswer = DiveAction | Hints | Review;

/** Makes the task. Answers depend on the request alone, so a lost worker needs no restoring. */
export function createCoachTask(): Task<CoachRequest, CoachAnswer> {
  return (request) => {
    switch (request.type) {
      case 'move':
        return ask(BUILT_IN[request.bot as BotName], request.view, request.seed);
      case 'hints':
        return hints(request.view);
      case 'review':
        return reviewSolo(request.game);
    }
  };
}
