/** What Moodle and Canvas give a teacher, and what their importers make of a gradebook that comes back. */
import { zipSync } from 'fflate';
import Papa from 'papaparse';

const rowsOf = (text) => Papa.parse(text.replace(/^\uFEFF/, ''), { skipEmptyLines: true }).data;
const zipOf = (entries) => Buffer.from(zipSync(Object.fromEntries(entries)));

/** `students` have a `name`, an `id`, and the `file` and `bytes` that they sent, if any. */
export const moodle = {
  pack: (students) =>
    zipOf(students.map((it) => [`${it.name}_${it.id}_assignsubmission_file/${it.file}`, it.bytes])),
  gradebook: (students) =>
    Papa.unparse([
      'Identifier,Full name,Status,Grade,Maximum Grade,Grade can be changed,Last modified (submission),Last modified (grade),Feedback comments'.split(
        ',',
      ),
      ...students.map((it) => [
        `Participant ${it.id}`,
        it.name,
        'Submitted',
        '',
        '100.00',
        'Yes',
        '-',
        '-',
        '',
      ]),
    ]),
  /** It finds columns by their headings, and skips an empty grade or one out of range. */
  read(text) {
    const [head, ...rows] = rowsOf(text);
    const cell = (row, heading) => row[head.indexOf(heading)];
    const taken = rows.filter((row) => {
      const grade = cell(row, 'Grade');
      return /^\d+(\.\d+)?$/.test(grade) && +grade <= +cell(row, 'Maximum Grade');
    });
    return Object.fromEntries(
      taken.map((row) => [
        cell(row, 'Identifier').slice('Participant '.length),
        [+cell(row, 'Grade'), cell(row, 'Feedback comments')],
      ]),
    );
  },
};

export const canvas = {
  pack: (students) =>
    zipOf(
      students.map(({ name, id, file, bytes }, at) => {
        const owner = name.split(' ').reverse().join('').replace(/\W/g, '').toLowerCase();
        const resent = at > 0 ? file.replace(/\.\w+$/, '-1$&') : file;
        return [`${owner}_${at > 0 ? 'LATE_' : ''}${id}_${900 + at}_${resent}`, bytes];
      }),
    ),
  gradebook: (students) =>
    Papa.unparse([
      ['Student', 'ID', 'SIS Login ID', 'Section', 'Quiz (70)', 'Homework (71)', 'Current Score'],
      ['    Points Possible', '', '', '', '5.00', '20.00', '(read only)'],
      ...students.map((it) => [
        it.name.split(' ').reverse().join(', '),
        it.id,
        '',
        'A',
        '4.00',
        '',
        '80',
      ]),
    ]),
  /** It needs the first headings and the row of points, and finds assignments and students by their ids. */
  read(text) {
    const [head, points, ...rows] = rowsOf(text);
    expect([head[0], head[1], points[0].trim()]).toEqual(['Student', 'ID', 'Points Possible']);
    const scores = (row) =>
      head.flatMap((heading, at) => {
        const id = /\((\d+)\)$/.exec(heading)?.[1];
        return id && row[at] !== '' ? [[id, +row[at]]] : [];
      });
    return Object.fromEntries(rows.map((row) => [row[1], Object.fromEntries(scores(row))]));
  },
};
