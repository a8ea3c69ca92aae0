/** Kills the server 200 times under load. */
import { Random } from '@fliperama/common';
import { killUnderLoad } from '../../apps/server/src/testing/kills.mjs';
import { cleanUp } from '../../apps/server/src/testing/server.mjs';

try {
  const totals = await killUnderLoad({ kills: 200, tables: 20, random: new Random(1) });
  console.log(
    `ok  200 kills: all ${totals.acknowledged} acknowledged moves at ${totals.tables} tables were kept.`,
    `${totals.cutOff} more were stored but not answered, and their second copies were refused.`,
  );
} finally {
  await cleanUp();
}
