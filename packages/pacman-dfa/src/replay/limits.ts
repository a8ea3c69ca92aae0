/** A replay file's header and limits, which its writer needs as well as its schema. */
import { MEGABYTE } from '@fliperama/common';
import { FRAME_RATE } from '../game/tuning.ts';

/** The size past which a replay is refused unread. */
export const MAX_REPLAY_BYTES = 20 * MEGABYTE;

/** A replay lasts at most a day. */
export const MAX_FRAMES = 86_400 * FRAME_RATE;

/**
 * What a replay begins with. `format` numbers this layout, and `rules` the code of a frame. Format 2
 * adds `tour`, and any other game is written as format 1, which every release can play.
 */
export const HEADER = { type: 'pacman-replay', format: 2, rules: 1 } as const;
