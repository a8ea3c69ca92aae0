import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';

const folder = join(__dirname, '..');
const read = (file) => readFileSync(join(folder, file), 'utf8');
const tags = JSON.parse(read('custom-elements.json')).modules.map(({ path, declarations }) => [
  declarations[0].tagName,
  path,
]);

test.each(tags)('<%s> has its module, at %s, and its classic script', (tag, path) => {
  const name = tag.replace('fliperama-', '');
  const program = `import * as module from '@fliperama/elements/${name}';
    import * as listed from './${path}';
    console.log(module === listed, Object.values(module).includes(customElements.get('${tag}')));`;
  const printed = execFileSync(process.execPath, ['--input-type=module', '-e', program], {
    cwd: folder,
    env: { ...process.env, FORCE_COLOR: '0' },
  });
  expect(String(printed)).toBe('true true\n');
  expect(read(`dist/bundles/${name}.js`)).toContain(tag);
});
