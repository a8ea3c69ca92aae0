import { describeInBrowser, root } from '@fliperama/testing/browser';
import { execFileSync } from 'node:child_process';
import { join } from 'node:path';

describeInBrowser('in a framework', ({ visit }) => {
  test.each(['react', 'vue'])('%s sets a property and receives an event', async (name) => {
    const vite = join(root, 'node_modules/vite/bin/vite.js');
    const env = { ...process.env, NODE_ENV: 'production' };
    execFileSync(process.execPath, [vite, 'build', join(__dirname, name), '--base=./'], { env });
    const page = await visit(`/packages/dive-element/examples/${name}/dist/`);
    for (const moves of [1, 2]) {
      await page.locator('[part~=choices] button').first().click();
      await page.getByRole('heading', { name: `Moves: ${moves}` }).waitFor();
    }
    const dive = page.locator('fliperama-dive');
    expect(await dive.evaluate(({ players }) => players)).toEqual(['Ana', 'Bia']);
    expect(await dive.evaluate(({ state }) => state.divers.map((diver) => diver.name))).toEqual([
      'Ana',
      'Bia',
    ]);
  });
});
