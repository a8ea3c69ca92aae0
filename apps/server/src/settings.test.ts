import { refusal } from '@fliperama/testing/refusal';
import { parseSettings, writeHelp } from './settings.ts';

test('by default only this computer is served, and no proxy or origin is trusted', () => {
  expect(parseSettings([])).toMatchObject({
    host: '127.0.0.1',
    trustProxy: false,
    allowOrigins: [],
  });
});

test.each([
  ['--prot 80', 'unknown-flag'],
  ['8080', 'unknown-flag'],
  ['--data --port 1', 'no-value'],
  ['--port 70000', 'out-of-range'],
  ['--allow-origin example.org', 'bad-origin'],
  ['--allow-origin https://*.example.org', 'bad-origin'],
  ['--trust-proxy nginx', 'bad-proxy'],
  ['--id-prefix a/b', 'bad-prefix'],
])('%s is refused as %s', (line, code) => {
  expect(refusal(() => parseSettings(line.split(' ')))).toMatchObject([{ code }]);
});

test('the help gives each flag with its default', () => {
  expect(writeHelp('pt-BR')).toMatch(/--keep-days N +Dias .* \(30\)/);
  expect(writeHelp('en')).not.toContain('undefined');
});
