/** One thread of `dive simulate`. */
import { playBatch, type Batch, type OwnBots } from '@fliperama/dive-core/bots';
import { serveOnNode } from '@fliperama/workers/node';
import { loadBots } from './load.ts';

serveOnNode(() => {
  let bots: OwnBots | undefined;
  return async (batch: Batch) => {
    bots ??= await loadBots(batch.players, batch.seed);
    return playBatch(batch, bots);
  };
});
