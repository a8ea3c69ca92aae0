/**
 * `npm run check:spreadsheets`: has the built command mark a class with awkward names, in each language,
 * and opens the marks and both gradebooks in LibreOffice. Marks must be numbers, and names text.
 */
import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { buildCli, install, root } from '../workspace.mjs';

const NAMES = ['=1+1', 'João; Conceição, Jr', '@SUM(1)'];
const ASSIGNMENT = `format: fliperama-assignment
version: 1
questions: [{ id: q1, accept: [a, aa], reject: [b, ''] }]
`;
/** `locale` is LibreOffice's number for the language, and `separator` what its spreadsheets expect. */
const LANGUAGES = [
  { lang: 'en', locale: 1033, separator: ',', ten: '10.00' },
  { lang: 'pt-BR', locale: 1046, separator: ';', ten: '"10,00"' },
];

const folder = mkdtempSync(join(tmpdir(), 'fliperama-sheets-'));

/** @param {string} program @param {string[]} args */
const run = (program, ...args) => execFileSync(program, args, { cwd: folder, stdio: 'pipe' });

/** @param {string} path @param {string[]} lines */
function write(path, ...lines) {
  mkdirSync(join(folder, path, '..'), { recursive: true });
  writeFileSync(join(folder, path), lines.join('\n'));
}

/**
 * Opens some sheets, with formulas switched on, and gives each as flat XML.
 * @param {string[]} names @param {string} separator @param {number} locale
 */
function open(names, separator, locale) {
  const filter = `CSV:${separator.charCodeAt(0)},34,76,1,,${locale},false,false,false,false,false,,true`;
  const profile = `-env:UserInstallation=${pathToFileURL(join(folder, 'profile'))}`;
  const files = names.map((name) => `${name}.csv`);
  run('soffice', profile, '--headless', `--infilter=${filter}`, '--convert-to', 'fods', ...files);
  return names.map((name) => readFileSync(join(folder, `${name}.fods`), 'utf8'));
}

/** @param {string} sheet @param {number} value */
const countOf = (sheet, value) =>
  sheet.split('<table:table-row').filter((row) => row.includes(`office:value="${value}"`)).length;

if (!process.argv.includes('--no-build')) {
  install();
  buildCli();
}
try {
  write('list.yaml', ASSIGNMENT);
  write('control.csv', '=1+1');
  NAMES.forEach((name, at) => {
    write(`moodle/${name}_${at + 1}_assignsubmission_file/q1.txt`, 're:a');
    write(`canvas/student_${at + 1}_90${at}_q1.txt`, 're:a');
  });
  for (const { lang, locale, separator, ten } of LANGUAGES) {
    // A gradebook's names are the platform's own cells, which come back untouched.
    const ids = NAMES.map((_, at) => at + 1);
    const worksheet = ids.map((id) => `Participant ${id},João,,${ten},`);
    write(
      'moodle-in.csv',
      'Identifier,Full name,Grade,Maximum Grade,Feedback comments',
      ...worksheet,
    );
    const exported = ids.map((id) => `João,${id},A,`);
    write('canvas-in.csv', 'Student,ID,Section,List (7)', `Points Possible,,,${ten}`, ...exported);
    for (const platform of ['canvas', 'moodle']) {
      const line = `assignment grade list.yaml ${platform} --lang ${lang} --force --csv marks.csv --gradebook ${platform}-in.csv --out ${platform}.csv`;
      run(process.execPath, join(root, 'apps/cli/dist/fliperama.js'), ...line.split(' '));
    }
    const [marks = '', control = ''] = open(['marks', 'control'], separator, locale);
    assert.match(control, /table:formula=/, 'LibreOffice must run formulas, or this shows nothing');
    assert.equal(countOf(marks, 0.75), NAMES.length, `${lang}: the marks are numbers`);
    for (const name of NAMES)
      assert.ok(marks.includes(`${name}</text:p>`), `${lang}: ${name} is whole`);
    const gradebooks = open(['moodle', 'canvas'], ',', locale);
    for (const sheet of gradebooks)
      assert.equal(countOf(sheet, 7.5), NAMES.length, `${lang}: grades`);
    for (const sheet of [marks, ...gradebooks]) assert.doesNotMatch(sheet, /table:formula=/);
    console.log(
      `${lang}: the marks and both gradebooks open with numbers, whole names and no formula.`,
    );
  }
} finally {
  rmSync(folder, { recursive: true });
}
