import { HANDOUT_DATA_ID, collectClass, parseAssignment } from '../index.ts';
import { writeHandoutPage, zipAnswers } from './handout-page.ts';

const hostile = '</script></title><!--<script><img src=x>';
const assignment = parseAssignment(`format: fliperama-assignment
version: 1
title: '${hostile}'
questions:
  - { id: '1', task: '${hostile}', key: 're:(a+b)*abb', accept: [bbbabb], examples: [abb, ba] }
  - { id: '1.1', accept: [xyxyx], reject: [yyxyy] }
  - { id: ação 2, key: 're:c*', accept: [cccc], practice: true }
`);

test('a page holds a key and hidden words only for practice, and its texts stay text', () => {
  const page = writeHandoutPage(assignment, { script: 'say("</SCRIPT><!--")' });
  expect(page.match(/<\/script|<script|<!--|<img|<\/title/gi)).toEqual([
    ...['</title', '<script', '</script', '<script', '</script'],
  ]);
  expect(page).not.toMatch(/bbbabb|xyxyx|yyxyy|a\+b/);
  const data = new RegExp(`id="${HANDOUT_DATA_ID}">(.*?)</script>`).exec(page)[1];
  const { title, questions } = parseAssignment(data, { handout: true });
  expect([title, questions[0].task]).toEqual([hostile, hostile]);
  expect(questions.map(({ key, words }) => [!!key, words.map((it) => it.word.join(''))])).toEqual([
    [false, ['abb', 'ba']],
    [false, []],
    [true, ['cccc']],
  ]);
});

test('each answer in a zip comes back to its own question', () => {
  const texts = ['re:a', '{"format":1,"start":"p","states":{"p":{}}}', '<structure></structure>'];
  const bytes = zipAnswers(new Map(assignment.questions.map(({ id }, at) => [id, texts[at]])));
  const upload = { name: 'Ana Lima.zip', size: bytes.length, read: () => bytes };
  const { students, unmatched } = collectClass(assignment, [upload]);
  expect(students.map(({ name, answers }) => [name, ...answers.map((it) => it?.file)])).toEqual([
    ['Ana Lima', ...['1.txt', '1.1.json', 'ação 2.jff'].map((name) => `Ana Lima.zip/${name}`)],
  ]);
  expect(unmatched).toEqual([]);
});
