import { MEGABYTE } from '@fliperama/common';
import fc from 'fast-check';
import { refusal } from '@fliperama/testing/refusal';
import { collectSubmissions } from './collect.ts';
import { decodeName } from './names.ts';
import { fileOf, tamper, zipOf } from '../testing/uploads.ts';

const zipWith = (paths) =>
  zipOf(Object.fromEntries(paths.split(' ').map((path) => [path, path.endsWith('/') ? '' : '{}'])));
const collect = (zip) => collectSubmissions([fileOf('c.zip', zip)]);
const rowsOf = ({ submissions }) =>
  submissions
    .map(
      ({ file, problems }) => file.replace('c.zip/', '') + (problems ? `:${problems[0].code}` : ''),
    )
    .join(' ');

test.each([
  [
    'a folder each',
    'Bia/g.JFF Ana/g.json Caio/a.pdf Duda/',
    'Ana/g.json Bia/g.JFF Caio:no-automaton Duda:no-automaton',
  ],
  ['flat names', 's10_g.jff s9_g.jff s8.pdf', 's9_g.jff s10_g.jff'],
  [
    'a wrapper',
    'w/x/Ana/g.jff w/x/Bia/a.pdf __MACOSX/w/._g.jff',
    'w/x/Ana/g.jff w/x/Bia:no-automaton',
  ],
  ['a wrapper beside a note', 'read.txt w/Ana/g.jff w/Bia/a.pdf', 'w/Ana/g.jff w/Bia:no-automaton'],
  [
    'a student’s own folders',
    'Ana/src/g.jff Ana/img/a.png Bia/a/b/c.pdf',
    'Ana/src/g.jff Bia:no-automaton',
  ],
  [
    'sections',
    'A/a/g.jff A/b/g.jff A/c/x.pdf B/d/g.jff',
    'A/a/g.jff A/b/g.jff A/c:no-automaton B/d/g.jff',
  ],
  [
    'folders that only look like Canvas’s',
    'hw_24_1_a/g.jff hw_24_1_b/x.pdf',
    'hw_24_1_a/g.jff hw_24_1_b:no-automaton',
  ],
  ['nobody’s work', 'Ana/a.pdf Bia/b.pdf', 'Ana:no-automaton Bia:no-automaton'],
  ['no folders and no work', 'a.pdf', 'c.zip:no-automaton'],
  [
    'odd paths',
    '.\\Ana\\g.jff /Bia//g.jff ../__proto__/g.jff',
    '__proto__/g.jff Ana/g.jff Bia/g.jff',
  ],
])('%s', (_, paths, rows) => {
  expect(rowsOf(collect(zipWith(paths)))).toBe(rows);
});

const JSON_GHOST = '{ "format": 1, "start": "a", "states": { "a": {} } }';
const JFF_GHOST = '<?xml version="1.0"?><!-- JFLAP --><structure><type>fa</type></structure>';
const PACKAGE = '{ "name": "ghost", "version": "1.0.0" }';

test.each([
  [
    'Canvas',
    {
      'ana_11_901_ghost.jff.txt': JFF_GHOST,
      'ana_11_905_notes.pdf': '%PDF',
      'ana_11_906_data.json': '[1]',
      'bia_12_902_photo.png': '\x89PNG',
      'bia_LATE_12_903_photo-1.png': '\x89PNG',
      bia_13_904_ghost: Buffer.from(`\uFEFF${JSON_GHOST}`, 'utf16le'),
      'caio_14_907_package.json': PACKAGE,
      'duda_15_text.html': '<p>Sorry</p>',
      'edu_16_908_work.rar': 'Rar!',
      'fabi_17_909_pictures.zip': zipWith('a.png'),
      'fabi_17_910_ghost.zip': JFF_GHOST,
      'gil_18_911_work.zip.txt': zipOf({ 'g.xml': JFF_GHOST }),
      'hugo_19_912_essay.docx': zipOf({ '[Content_Types].xml': '', 'word/a.json': '' }),
      'ivo_20_913_ghost.json': '{ "estados": {} }',
      'notes.txt': 'Marks are due on Friday.',
      'package.json': PACKAGE,
    },
    [
      'ana_11_901_ghost.jff.txt',
      'bia_12_902_photo.png:no-automaton',
      'bia_13_904_ghost',
      'caio_14_907_package.json:no-automaton',
      'duda_15_text.html:no-automaton',
      'edu_16_908_work.rar:no-automaton',
      'fabi_17_910_ghost.zip',
      'gil_18_911_work.zip.txt/g.xml',
      'hugo_19_912_essay.docx:no-automaton',
      'ivo_20_913_ghost.json',
    ],
  ],
  [
    'Canvas with no automaton at all',
    { 'ana_11_901_a.png': '', 'bia_12_902_b.zip': zipWith('b.png') },
    ['ana_11_901_a.png:no-automaton', 'bia_12_902_b.zip:no-automaton'],
  ],
  [
    'Canvas by sections',
    { 'A/a_1_7_g.txt': JFF_GHOST, 'A/b_2_8_g.png': '', 'B/c_3_9_g.txt': JSON_GHOST },
    ['A/a_1_7_g.txt', 'A/b_2_8_g.png:no-automaton', 'B/c_3_9_g.txt'],
  ],
  [
    'Canvas in a folder that is named like a student',
    { 'cs_2024_1_hw/a_1_7_g.txt': JFF_GHOST, 'cs_2024_1_hw/b_2_8_g.png': '' },
    ['cs_2024_1_hw/a_1_7_g.txt', 'cs_2024_1_hw/b_2_8_g.png:no-automaton'],
  ],
  [
    'flat Moodle',
    { 'Ana_1_assignsubmission_file_g.txt': JFF_GHOST, 'Bia_2_assignsubmission_file_g.pdf': '' },
    ['Ana_1_assignsubmission_file_g.txt', 'Bia_2_assignsubmission_file_g.pdf:no-automaton'],
  ],
  [
    'Moodle’s folders',
    {
      'Ana_1_assignsubmission_file/g.txt': JSON_GHOST,
      'Ana_1_assignsubmission_onlinetext/onlinetext.html': '',
      'Bia_2_assignsubmission_file_/package.json': PACKAGE,
      'Bia_2_assignsubmission_onlinetext_/onlinetext.html': '',
    },
    ['Ana_1_assignsubmission_file/g.txt', 'Bia_2_assignsubmission_file_:no-automaton'],
  ],
  [
    'students’ projects',
    {
      'Ana/package.json': JSON_GHOST,
      'Ana/IMG_2024_01_a.png': '',
      'Ana/game.json': '{ "maze": ["%P%"], "ghosts": [{ "states": {} }] }',
      'Bia/broken.json': '{ "format": 1, "sta',
      'Bia/tsconfig.json': '// Comments are allowed here.\n{}',
      'Bia/g.jff.png': '',
    },
    ['Ana/package.json', 'Bia/broken.json'],
  ],
])('content decides, and everyone has a row: %s', (_, files, rows) => {
  expect(rowsOf(collect(zipOf(files))).split(' ')).toEqual(rows);
});

test('a download’s files may be named one by one, and what has no row is listed', () => {
  const files = { a_1_7_g: JFF_GHOST, 'a_1_8_x.json': '[]', b_2_9_g: '', 'package.json': PACKAGE };
  const found = collectSubmissions(Object.entries(files).map((file) => fileOf(...file)));
  expect(rowsOf(found)).toBe('a_1_7_g b_2_9_g:no-automaton');
  expect(found.skipped.map(({ file }) => file)).toEqual(Object.keys(files).slice(1));
});

test('of several folders named together, each is a student’s', () => {
  const uploads = [
    fileOf('Ana.zip', zipWith('g.jff img/a.png')),
    fileOf('Bia.zip', zipWith('a/x.pdf b/y.pdf')),
  ];
  expect(rowsOf(collectSubmissions(uploads))).toBe('Ana.zip/g.jff Bia.zip:no-automaton');
});

test('zips within zips are opened, and everything else is listed with a reason', () => {
  const inner = {
    'ana.ZIP': zipOf({ 'g.jff': 'hello' }, 0),
    'bia.zip': zipWith('x.pdf'),
    'caio.zip': 'junk',
  };
  const found = collect(zipOf({ ...inner, 'duda.rar': '', '._g.jff': '', '.git/a.json': '' }));
  expect(rowsOf(found)).toBe('ana.ZIP/g.jff bia.zip:no-automaton caio.zip:damaged-zip');
  expect(Buffer.from(found.submissions[0].source).toString()).toBe('hello');
  expect(found.skipped.map(({ reason }) => reason)).toEqual([
    'hidden',
    'hidden',
    'other-type',
    'archive',
  ]);
});

const pair = zipOf({ 'a.jff': 'some text, some text', 'b.jff': 'fine' });

test.each([
  ['encrypted-entry', (record) => (record[8] |= 1)],
  ['unknown-compression', (record) => (record[10] = 12)],
  ['damaged-entry', (_, zip) => (zip[40] ^= 4)],
  ['damaged-entry', (record) => record.writeUInt32LE(3, 24)],
  ['damaged-entry', (record) => record.writeUInt32LE(1e9, 42)],
  ['too-large', (record) => record.writeUInt32LE(21 * MEGABYTE, 24)],
])('an entry that is %s spoils only its own row', (code, change) => {
  expect(rowsOf(collect(tamper(pair, change)))).toBe(`a.jff:${code} b.jff`);
});

test('a zip damaged anywhere gives rows with reasons, or a limit, and never wrong content', () => {
  fc.assert(
    fc.property(fc.nat(pair.length - 1), fc.nat(255), (at, byte) => {
      let submissions;
      try {
        ({ submissions } = collect(pair.with(at, byte)));
      } catch (error) {
        return expect(error.code).toBe('submissions-too-large');
      }
      for (const { source, problems } of submissions) {
        if (source)
          expect(['some text, some text', 'fine']).toContain(Buffer.from(source).toString());
        else expect(problems[0].code).not.toBe('unexpected');
      }
    }),
    { numRuns: 500 },
  );
});

test('nesting without end gets a row', () => {
  const loop = { name: 'a', list: () => [loop] };
  expect(rowsOf(collectSubmissions([loop]))).toMatch(/^(a\/){32}a:nested-too-deep$/);
});

test('the limits refuse before any automaton is read', () => {
  const read = jest.fn(() => new Uint8Array());
  const folder = (length, size) => [
    {
      name: 'c',
      list: () => Array.from({ length }, (_, at) => ({ name: `${at}.jff`, size, read })),
    },
  ];
  expect(refusal(() => collectSubmissions(folder(50_001, 1)))[0].message).toMatch(/50,000 files/);
  expect(refusal(() => collectSubmissions(folder(21, 10 * MEGABYTE)))[0].message).toMatch(/200 MB/);
  expect(read).not.toHaveBeenCalled();
  expect(collectSubmissions(folder(5000, 1)).submissions).toHaveLength(5000);
});

test('a zip that understates a size is held to the real one', () => {
  const liar = tamper(zipOf({ 'a.jff': new Uint8Array(2 * MEGABYTE) }), (record) =>
    record.writeUInt32LE(9, 24),
  );
  const uploads = [{ name: 'film.mp4', size: 199 * MEGABYTE }, fileOf('c.zip', liar)];
  expect(refusal(() => collectSubmissions(uploads))).toMatchObject([
    { code: 'submissions-too-large' },
  ]);
});

test.each([
  ['João', Buffer.from('João')],
  ['João', Buffer.from('Joa\u0303o')],
  ['João', Buffer.from('João', 'latin1')],
  ['José', Buffer.from('José', 'latin1')],
  ['João', Buffer.from('Jo\xc6o', 'latin1')],
  ['Conceição', Buffer.from('Concei\x87\xc6o', 'latin1')],
  ['ANTÔNIO', Buffer.from('ANT\xe2NIO', 'latin1')],
  ['JOÃO', Buffer.from('JO\xc7O', 'latin1')],
  ['李', Buffer.from('李')],
])('the name %s is read from %j', (name, bytes) => {
  expect(decodeName(bytes)).toBe(name);
});

test("the names that JavaScript keeps for itself are ordinary students' folders", () => {
  const paths = ['__proto__', 'constructor', 'toString'].map((name) => `${name}/${name}.json`);
  const zip = zipOf(Object.fromEntries(paths.map((path) => [path, path])));
  const { submissions } = collectSubmissions([fileOf('a.zip', zip)]);
  expect(submissions.map(({ file, source }) => `${file} ${Buffer.from(source)}`).sort()).toEqual(
    paths.map((path) => `a.zip/${path} ${path}`).sort(),
  );
});
