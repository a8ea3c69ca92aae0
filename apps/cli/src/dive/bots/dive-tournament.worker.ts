/** One thread of `dive simulate`. */
import type { OwnBots } from '@fliperama/dive-core/bots';
import { playBatch, type Batch } from '@fliperama/dive-core/internal';
import { serveOnNode } from '@fliperama/workers/node';
import { loadBots } from './load.ts';

serveOnNode(() => {
  let bots: OwnBots | undefined;
  return async (batch: Batch) => {
    bots ??= await loadBots(batch.players, batch.seed);
    return playBatch(batch, bots);
  };
});
