/** What can happen in a frame. Views turn these into sounds, scores that float and announcements. */
import type { Point } from '../maze/maze.ts';
import type { FruitKind } from './tuning.ts';

/** Whether the ghosts are told to keep to their corners or to hunt. */
export type Phase = 'scatter' | 'chase';

type Scored = Point & { readonly points: number };

/** One thing that happened. A `ghost` is an index into the snapshot's ghosts. */
export type GameEvent =
  | ({ readonly type: 'dot' } & Scored)
  | ({ readonly type: 'energizer' } & Scored)
  | ({ readonly type: 'ghost-eaten'; readonly ghost: number } & Scored)
  | ({ readonly type: 'fruit-eaten'; readonly kind: FruitKind } & Scored)
  | ({ readonly type: 'fruit-shown'; readonly kind: FruitKind } & Point)
  | ({ readonly type: 'death'; readonly ghost: number; readonly lives: number } & Point)
  | { readonly type: 'phase'; readonly phase: Phase }
  | { readonly type: 'fright-warning' }
  | { readonly type: 'fright-ended' }
  | { readonly type: 'extra-life' }
  | { readonly type: 'refill'; readonly dots: number }
  | { readonly type: 'level-cleared'; readonly level: number }
  | { readonly type: 'ready'; readonly level: number }
  | { readonly type: 'go' }
  | { readonly type: 'game-over'; readonly score: number };
