import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import * as main from './index.ts';
import * as missions from './missions/index.ts';
import * as roster from './roster/index.ts';
import { fired, idle } from './testing/armies.ts';
import * as words from './explain/index.ts';

const examples = ['elves.md', 'elves-library.md', 'rosters.md'].flatMap((page) => {
  const text = readFileSync(join(__dirname, '../../../docs', page), 'utf8');
  return Array.from(text.matchAll(/```js\n(.*?)```/gs), ([, code]) => code);
});

/** Runs a module's text against the source. Returns its default export and the lines it logged. */
function run(code) {
  const logged = [];
  const body = code
    .replace(/import (\{[^}]*\}) from ('.*');/g, 'const $1 = modules[$2];')
    .replace('export default', 'return');
  const exported = new Function('modules', 'console', body)(
    {
      '@fliperama/elf-army': main,
      '@fliperama/elf-army/roster': roster,
      '@fliperama/elf-army/missions': missions,
      '@fliperama/elf-army/words': words,
    },
    { log: (...values) => logged.push(values.join(' ')) },
  );
  return { exported, logged };
}

test.each(examples.filter((code) => code.includes('console.log')))(
  "the manual's example %# prints what it says",
  (code) => {
    const promised = Array.from(code.matchAll(/console\.log.*\/\/ (.*)/g), ([, line]) => line);
    expect(run(code).logged).toEqual(promised);
  },
);

test("the manual's strategy sends only fit elves with a full volley", () => {
  const army = main.sampleArmy();
  army.strategy = run(examples.find((code) => code.includes('export default'))).exported;
  const report = army.attack(main.Horde.of(10));
  expect(fired(report)).toBe('Vesper:10 Rowan:10 Ivy:10 Alder:10 Luna:10');
  expect(idle(report)).toBe('Fern:resting Nyx:resting Moss:no-arrows Umbra:resting');
});
