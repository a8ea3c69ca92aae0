/** A class's feedback as files, and as a zip that Moodle takes back. */
import { Zip, ZipDeflate, strToU8 } from 'fflate';
import type { Assignment } from '../assignment/assignment.ts';
import type { MarkedClass } from '../marking/mark-class.ts';
import type { ClassList, Student, Unmatched } from '../submissions/class.ts';
import { writeFeedback, type FeedbackOptions } from './page.ts';

/** One student's page. It is written only when asked for, since a class's would fill the memory. */
export interface FeedbackFile {
  readonly name: string;
  write(): string;
}

/** Windows keeps these names for its devices. */
const RESERVED = /^(con|prn|aux|nul|com\d|lpt\d)$/i;
/** A zip has to date its files, and the same marks should give the same bytes. */
const ZIP_DATE = '2000-01-01T12:00:00';

/** A page for each student who sent something. */
export function feedbackFiles(
  assignment: Assignment,
  list: ClassList,
  report: MarkedClass,
  options: FeedbackOptions = {},
): FeedbackFile[] {
  const strays = new Map<string, Unmatched[]>();
  for (const file of list.unmatched) {
    const owner = `${file.student}\n${file.id}`;
    if (file.student !== null && !strays.get(owner)?.push(file)) strays.set(owner, [file]);
  }
  const names = feedbackNames(list);
  return list.students.flatMap((student, at) => {
    const marks = report.students[at];
    const name = names.get(student);
    if (!marks || !name) return [];
    const unmatched = strays.get(`${student.name}\n${student.id}`);
    return { name, write: () => writeFeedback(assignment, { student, marks, unmatched }, options) };
  });
}

/** The name of each page. They are safe on any disk, and all differ. */
export function feedbackNames({ students }: ClassList): Map<Student, string> {
  const taken = new Set<string>();
  const names = new Map<Student, string>();
  for (const student of students.filter(({ submitted }) => submitted)) {
    const stem = stemFor(student);
    let name = `${stem}.html`;
    for (let count = 2; taken.has(name.toLowerCase()); count++) name = `${stem} (${count}).html`;
    taken.add(name.toLowerCase());
    names.set(student, name);
  }
  return names;
}

/** Moodle cuts a name at its underscores, and takes the second part for the participant. */
function stemFor({ name, id, platform }: Student): string {
  const letters = [...name.replace(/[^\p{L}\p{M}\p{N}']+/gu, ' ').trim()].slice(0, 45).join('');
  const safe = letters && !RESERVED.test(letters) ? letters : `${letters}0`;
  if (platform === 'moodle') return `${safe}_${id}_assignsubmission_file_feedback`;
  return id === null ? safe : `${safe}_${id}`;
}

/** The bytes of a zip of the pages, a piece after each page and one at the end. */
export function* zipFeedback(files: readonly FeedbackFile[]): Generator<Uint8Array[]> {
  const pieces: Uint8Array[] = [];
  const zip = new Zip((error, piece) => {
    if (error) throw error;
    pieces.push(piece);
  });
  for (const file of files) {
    const entry = Object.assign(new ZipDeflate(file.name, { level: 3 }), { mtime: ZIP_DATE });
    zip.add(entry);
    entry.push(strToU8(file.write()), true);
    yield pieces.splice(0);
  }
  zip.end();
  yield pieces;
}
