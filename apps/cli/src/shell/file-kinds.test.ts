import { kindOf } from './file-kinds.ts';

test.each([
  ['', undefined],
  ['old notes\nabout my name, and 100% mine', undefined],
  ['{"old":true}', undefined],
  ['[]', undefined],
  ['{"name":"my-app","version":"1.0.0"}', 'json'],
  ['{"format":1,"name":"cut","states":{"a":{"mo', 'automaton'],
  ['<?xml version="1.0"?><!--JFLAP--><structure><type>fa', 'automaton'],
  [Buffer.from('\ufeff<structure></structure>', 'utf16le'), 'automaton'],
  ['Dear teacher, here it is:\n<structure></structure>', 'automaton'],
  ['digraph "red" {}', 'diagram'],
  ['<?xml version="1.0"?>\n<svg></svg>', 'diagram'],
  ['%%=%%\r\n%P.?%\r\n', 'maze'],
  ['P..%\n.%.G', 'maze'],
  ['Arquivo;Tipo;Taxa de captura (%);Nome\n', 'grades'],
  ['\ufeffwave;shot;elf\n1;1;name\n', 'log'],
  ['[Draft] My army\n\n"Tipo";"Nome (completo)"\nverde;Ana', 'roster'],
  ['name\nGor', 'roster'],
  ['name,life\nexport default,1', 'roster'],
  [Buffer.from('\ufeffname,life\nJoã').subarray(0, -1), 'roster'],
  ['[\n{"Nome":"Gor"}]', 'roster'],
  ['const name = 1;\nexport default {\n  name,\n};', 'code'],
  ['module.exports = () => 1;', 'code'],
  ['%PDF-1.7', 'document'],
  ['PK\x03\x04\x14\0\0\0', 'binary'],
])('%j holds: %s', (content, kind) => {
  expect(kindOf(Buffer.from(content))).toBe(kind);
});
