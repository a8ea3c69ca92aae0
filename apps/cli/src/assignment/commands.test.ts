import { contentsOf, start } from '@fliperama/testing/cli';
import { readFileSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { soundFolder } from './testing/commands.ts';

const SHEET =
  'Identifier,Full name,Grade,Maximum Grade\nParticipant 1,Ana,,10.00\nParticipant 3,Caio,,10.00\n';
const CLASS = {
  'Ana_1_assignsubmission_file_q2.txt': 're:1',
  'Bia_2_assignsubmission_file_q1.jff': '<',
};
const GRADE = `assignment grade list.yaml ${Object.keys(CLASS).join(' ')} --workers 1`;
const folder = (more = {}) => soundFolder({ ...CLASS, 'in.csv': SHEET, ...more });
const run = (line, cwd) => start(line, { cwd, stdin: 'ignore' }).ended;

test.concurrent('a class gets its marks, gradebook and feedback, and again over them', async () => {
  const cwd = folder();
  const line = `${GRADE} --gradebook in.csv --out out.csv --feedback back.zip`;
  const { stdout, stderr } = await run(`${line} --json`, cwd);
  expect(JSON.parse(stdout)).toMatchObject({
    students: [
      {
        name: 'Ana',
        id: '1',
        late: false,
        total: 0.75,
        answers: [{ file: null }, { wordsRight: 3, counterexample: ['1', '1'] }],
      },
      {
        name: 'Bia',
        total: 0,
        answers: [{ correct: false, problems: [{ code: 'xml-incomplete' }] }, {}],
      },
    ],
    unmatched: [],
    copies: [],
  });
  expect(stderr).toMatch(/no row for 1 of the 2 students.*"Bia"[^]*no submission.*"Caio"/);
  expect(readFileSync(join(cwd, 'out.csv'), 'utf8')).toBe(SHEET.replace('Ana,', 'Ana,3.75'));
  expect(await run(`${line} --lang pt-BR`, cwd)).toMatchObject({
    status: 0,
    stdout: expect.stringMatching(/Ana +1 +0,75 +·~/),
  });
});

test.concurrent('feedback may be a folder', async () => {
  const cwd = folder();
  await run(`${GRADE} --feedback pages`, cwd);
  expect(readdirSync(join(cwd, 'pages'))).toEqual(
    ['Ana_1', 'Bia_2'].map((it) => `${it}_assignsubmission_file_feedback.html`),
  );
});

test.concurrent.each([
  [
    `${GRADE} --csv marks.csv --gradebook other.csv --out out.csv --feedback pages`,
    'no-student-matches',
  ],
  [`${GRADE} --gradebook in.csv --out in.csv --force`, 'overwrites-input'],
  [`${GRADE} --csv key.txt --force`, 'overwrites-input'],
  [`${GRADE} --feedback class.zip`, 'overwrites-file'],
  [`${GRADE} --gradebook in.csv`, 'needs-flag'],
  ['assignment new list.yaml', 'overwrites-file'],
])('%s is refused, and changes nothing', async (line, code) => {
  const cwd = folder({ 'other.csv': SHEET.replace(' 1,', ' 9,'), 'class.zip': 'PK\x03\x04\0' });
  const before = contentsOf(cwd);
  expect(JSON.parse((await run(`${line} --json`, cwd)).stdout).error.code).toBe(code);
  expect(contentsOf(cwd)).toEqual(before);
});

test.concurrent('a student checks their own files', async () => {
  const { status, stdout } = await run(
    'assignment check list.yaml ana_q1.txt q2.txt',
    folder({ 'q2.txt': 're:1*' }),
  );
  expect([status, stdout]).toEqual([
    1,
    expect.stringMatching(/✓ q1 +1 of 1[^]*accepts the empty word[^]*Total: 1.75 of 2/),
  ]);
});

test.concurrent(
  'a handout carries its script, holds no key, and replaces only a handout',
  async () => {
    const cwd = folder({ 'mine.html': '<!doctype html><p>Mine' });
    const line = 'assignment handout list.yaml --json --out';
    await run(`${line} list.html`, cwd);
    expect(JSON.parse((await run(`${line} list.html`, cwd)).stdout)).toEqual({
      out: 'list.html',
      practice: [],
    });
    const page = readFileSync(join(cwd, 'list.html'), 'utf8');
    const { questions } = JSON.parse(/id="assignment">(.*)<\/script>/.exec(page)[1]);
    expect(questions.map(({ key, accept, reject }) => [key, ...accept, ...reject])).toEqual([
      [undefined],
      [undefined],
    ]);
    expect(page).toMatch(/fliperama-ghost-lab/);
    expect((await run(`${line} mine.html`, cwd)).status).toBe(1);
  },
);
