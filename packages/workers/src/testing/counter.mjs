/** A worker script for tests: a running total that can also crash, hang and throw. */
import { parentPort, threadId } from 'node:worker_threads';
import { serveOnNode } from '../../dist/adapters/node.js';

class TooMuch extends RangeError {}

serveOnNode(() => {
  let total = 0;
  return ({ add = 0, crash, hangOn, refuse, overflow, garble }) => {
    if (crash) process.exit(3);
    while (hangOn === threadId);
    if (refuse) throw Object.assign(new Error('no'), { code: 'refused', problems: [{ line: 1 }] });
    if (overflow) {
      const error = new TooMuch('too much', { cause: new TypeError('why') });
      throw Object.assign(error, { limit: 9, retry: () => 0 });
    }
    // No message can be made unreadable at will, so the event is raised by hand.
    if (garble) return new Promise(() => parentPort.emit('messageerror', new Error('garbled')));
    total += add;
    return { total, threadId };
  };
});
