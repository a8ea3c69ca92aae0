/** Records and challenge codes. One that is read must be written and read again as the same. */
import {
  parseChallenge,
  parseRecord,
  writeChallenge,
  writeRecord,
} from '@fliperama/common/records';
import { assertSame, defineTarget, mutate } from '@fliperama/testing/fuzz';
import * as v from 'valibot';

const content = v.object({ seed: v.number(), moves: v.string() });
const code = writeChallenge('dive', { seed: 7, moves: 'rrtrbtr' });
const record = writeRecord({
  id: 'dive-a-b',
  game: 'dive',
  mode: 'daily',
  at: '2026-12-25T10:00:00.000Z',
  day: '2026-12-25',
  score: 21.5,
  figures: { mistakes: 2 },
  replay: code,
});

/** The targets of `common`, which cannot hold them: the test helpers import it. */
export const targets = [
  defineTarget({
    name: 'record',
    damaged: (random) => mutate(record, random),
    read: parseRecord,
    use: (read) => assertSame(parseRecord(writeRecord(read)), read),
  }),
  defineTarget({
    name: 'challenge',
    damaged: (random) =>
      mutate(`I scored 21.\nhttps://example.org/dive.html#challenge=${code}\n`, random),
    read: (source) => parseChallenge('dive', source, content),
    use: (read) => assertSame(parseChallenge('dive', writeChallenge('dive', read), content), read),
  }),
];
