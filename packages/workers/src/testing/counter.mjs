/** A worker script for tests: a running total that can also crash, hang and throw. */
import { threadId } from 'node:worker_threads';
import { serveOnNode } from '../../dist/adapters/node.js';

serveOnNode(() => {
  let total = 0;
  return ({ add = 0, crash, hangOn, refuse }) => {
    if (crash) process.exit(3);
    while (hangOn === threadId);
    if (refuse) throw Object.assign(new Error('no'), { code: 'refused', problems: [{ line: 1 }] });
    total += add;
    return { total, threadId };
  };
});
