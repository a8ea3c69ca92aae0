import { lessonGhost } from '@fliperama/pacman-dfa/exercises';
import { writeJson } from '@fliperama/pacman-dfa/formats';
import { axeViolations, describeInBrowser } from '@fliperama/testing/browser';
import { site } from '@fliperama/testing/site';
import { strFromU8, unzipSync } from 'fflate';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { canvas, moodle } from './testing/platforms.ts';

const TITLE = 'List <b>1</b>';
const TASK = 'Ends in abb. </script><img src=x onerror=fail()>';
const ASSIGNMENT = `format: fliperama-assignment
version: 1
title: ${TITLE}
questions:
  - { id: q1, task: '${TASK}', points: 2, key: key.txt, accept: [bababbabb], examples: [abb, ba, ''] }
  - { id: q2, accept: [1, 101], reject: [0, 10], practice: true }
  - { id: shy, answer: ghost, key: starter, maxStates: 4, blindSpots: par + 250 }
`;

const folder = mkdtempSync(join(tmpdir(), 'fliperama-round-'));
afterAll(() => rmSync(folder, { recursive: true }));

const button = (page, name) => page.getByRole('button', { name });
const editor = (page) => page.locator('fliperama-handout > :visible');

async function give(page, name, files) {
  const [chooser] = await Promise.all([
    page.waitForEvent('filechooser'),
    button(page, name).click(),
  ]);
  await chooser.setFiles(
    Object.entries(files).map(([name, it]) => ({
      name,
      mimeType: 'text/plain',
      buffer: Buffer.from(it),
    })),
  );
}

async function take(page, name) {
  const [download] = await Promise.all([page.waitForEvent('download'), button(page, name).click()]);
  const file = download.suggestedFilename();
  await download.saveAs(join(folder, file));
  const bytes = readFileSync(join(folder, file));
  return { file, bytes, text: bytes.toString() };
}

async function answer(page, id, expression) {
  await page.locator('nav').getByText(id).click();
  await editor(page).getByRole('tab', { name: 'Expression' }).click();
  await editor(page).getByLabel('Regular expression').fill(expression);
}

async function check(page, verdict) {
  await button(page, 'Check my answer').click();
  await page.getByRole('status').getByText(verdict).waitFor();
}

describeInBrowser('an assignment', ({ visit, origin }) => {
  test('the whole round, from its text to each platform’s gradebook', async () => {
    const options = {
      locale: 'en',
      reducedMotion: 'reduce',
      viewport: { width: 320, height: 640 },
    };
    const teacher = await visit(`${site}/teacher.html`, options);
    const requests = [];
    const errors = [];
    teacher.context().on('weberror', (it) => errors.push(it.error().message));
    teacher.context().on('request', (it) => requests.push(`${it.method()} ${it.url()}`));
    const text = teacher.getByLabel('The assignment, in YAML');
    await text.fill(ASSIGNMENT);
    await button(teacher, /5.*Open “key.txt” too/).waitFor();
    await give(teacher, /^\s*Open…/, { 'key.txt': 're:(a+b)*abb' });
    await teacher.getByText('3 questions, 4 points').waitFor();
    await teacher.getByText('shy: at most 250 blind spots').waitFor();
    await teacher.reload();
    const handout = await take(teacher, 'Download the handout');
    // Neither this key nor those of the built-in course.
    expect(handout.text).not.toMatch(/bababbabb|key\.txt|\(d\+ud\*u\)/);
    expect(/id="assignment">(.*)/.exec(handout.text)[1]).not.toContain('"key"');

    const address = pathToFileURL(join(folder, handout.file)).href;
    const student = await teacher.context().newPage();
    await student.goto(address);
    expect(await student.locator('h1').textContent()).toBe(TITLE);
    expect(await student.locator('.task').textContent()).toBe(TASK);
    await answer(student, 'q1', 'a*');
    await check(student, 'It accepts the empty word');
    await answer(student, 'q1', '(a+b)*abb');
    await check(student, 'It passes what this page can check');
    await student.locator('nav').getByText('shy').click();
    await give(student, /^\s*Open…/, { 'mine.json': writeJson(lessonGhost('starter'), 'ghost') });
    await student.locator('nav').getByText('shy').getByLabel('begun', { exact: true }).waitFor();
    await check(student, 'It passes what this page can check');
    await student.getByText('at most 4 states · at most 250 blind spots').waitFor();
    expect(await button(student, 'Suggest one edit').count()).toBe(0);

    // A second tab answers a question that the first never shows, and a reload forgets nothing.
    const second = await teacher.context().newPage();
    await second.goto(address);
    await answer(second, 'q2', '(0+1)*1');
    await check(second, '✓ Right.');
    await second.close();
    // Later releases have to find what is stored.
    expect(await student.evaluate('Object.keys(localStorage)')).toContain(
      `fliperama-handout:["${TITLE}","q2",false]["",["0","1"]]`,
    );
    const kept = await teacher.evaluate(`localStorage['fliperama-teacher:assignment']`);
    expect(JSON.parse(kept)).toEqual({
      version: 1,
      text: ASSIGNMENT,
      files: { 'key.txt': 're:(a+b)*abb' },
      edited: true,
    });
    await student.reload();
    await student.getByLabel('Your full name').fill('Ana Lima');
    const ana = { name: 'Ana Lima', id: 11, ...(await take(student, 'Download my work')) };
    expect(Object.keys(unzipSync(ana.bytes))).toEqual(['q1.txt', 'q2.txt', 'shy.json']);
    await answer(student, 'q2', '1');
    await student.getByText('Download it again').waitFor();
    const bia = { name: '=Bia Reis', id: 12, ...(await take(student, 'Download my work')) };
    expect(await axeViolations(student)).toEqual([]);
    expect(await student.evaluate('document.documentElement.scrollWidth')).toBe(320);

    // A reworded task starts blank, and offers the earlier work.
    writeFileSync(new URL(address), handout.text.replace('Ends in abb', 'Ends with abb'));
    await student.reload();
    await student.locator('nav').getByText('q1').click();
    await button(student, 'Copy it here').click();
    await check(student, 'It passes what this page can check');
    await button(student, 'Erase my work').click();
    await button(student.getByRole('alertdialog'), 'Erase my work').click();
    await student.locator('nav').getByText('shy').getByLabel('not begun').waitFor();
    expect(await student.evaluate('JSON.stringify(localStorage)')).not.toMatch(/abb|Ana/);
    await student.close();

    const everyone = [ana, bia, { name: 'Caio Melo', id: 13 }];
    const stray = { ...ana, file: 'notes.pdf', bytes: Buffer.from('%PDF') };
    await give(teacher, 'class’s files', { 'moodle.zip': moodle.pack([ana, bia, stray]) });
    await teacher.getByText('notes.pdf').waitFor();
    await button(teacher, '~ 0.75').click();
    await teacher.frameLocator('iframe').getByText('It rejects "101"').click();
    await teacher.keyboard.press('Escape');
    await give(teacher, 'Choose the gradebook', { 'g.csv': moodle.gradebook(everyone.slice(2)) });
    await teacher.getByText('None of the students is in this gradebook').waitFor();
    expect(await button(teacher, 'filled gradebook').count()).toBe(0);
    await give(teacher, 'Choose the gradebook', { 'g.csv': moodle.gradebook([ana]) });
    await teacher.getByText('no row for 1 of the 2 students').waitFor();
    await give(teacher, 'Choose the gradebook', { 'g.csv': moodle.gradebook(everyone) });
    await teacher.getByText('It matches 2 students').waitFor();
    expect(moodle.read((await take(teacher, 'filled gradebook')).text)).toEqual({
      11: [100, 'Every answer is right.'],
      12: [93.75, expect.stringContaining('q2: It rejects')],
    });
    expect((await take(teacher, 'the marks')).text).toMatch(
      /'=Bia Reis"?,"?12"?,no,3.75,2,0.75,1,/,
    );
    const pages = unzipSync((await take(teacher, 'the feedback')).bytes);
    expect(strFromU8(pages['Bia Reis_12_assignsubmission_file_feedback.html'])).toContain(
      '3.75 of 4',
    );

    await give(teacher, 'class’s files', { 'submissions.zip': canvas.pack([ana, bia]) });
    await teacher.getByText('12 · late').waitFor();
    await give(teacher, 'Choose the gradebook', { 'g.csv': canvas.gradebook(everyone) });
    await teacher.getByLabel('Column to fill').selectOption('Homework (71)');
    expect(canvas.read((await take(teacher, 'filled gradebook')).text)).toEqual({
      11: { 70: 4, 71: 20 },
      12: { 70: 4, 71: 18.75 },
      13: { 70: 4 },
    });
    expect(await axeViolations(teacher)).toEqual([]);
    expect(await teacher.evaluate('document.documentElement.scrollWidth')).toBe(320);

    // Marks never outlive their assignment.
    await text.fill(ASSIGNMENT.replace('points: 2', 'points: 3'));
    await teacher.getByText('has changed since the class was marked').waitFor();
    expect(await button(teacher, 'the marks').count()).toBe(0);
    expect(errors).toEqual([]);
    const own = [`GET ${origin()}${site}/`, `GET ${address}`, 'GET blob:', 'GET data:'];
    expect(requests.filter((it) => !own.some((start) => it.startsWith(start)))).toEqual([]);
  }, 120_000);
});
