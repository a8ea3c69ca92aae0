/**
 * Gives each automaton a row, and tells whose each file is, so that a student with no automaton gets
 * one and a student's own `images` folder does not. In doubt it gives the row: a missed student is the
 * worse mistake.
 */
import { ownerOf } from './platforms.ts';
import { hasWork, nameOf, type Found, type Submission } from './upload.ts';
import { submissionProblem as problem } from '../problems.ts';

/** The name and number of the student after whom a course platform has named this. */
function studentOf(found: Found): string | undefined {
  const owner = found.reason === 'hidden' ? undefined : ownerOf(nameOf(found));
  return owner && `${owner.name} ${owner.id}`;
}

const hasSureWork = ({ submission, doubtful, held = [] }: Found): boolean =>
  submission ? !doubtful : held.some(hasSureWork);
const workFolders = ({ held = [] }: Found): number =>
  held.filter((found) => found.held && hasWork(found)).length;
/** What a folder holds, less the loose files that are nobody's work. */
const partsOf = ({ held = [] }: Found): Found[] =>
  held.filter((found) => found.held ?? found.submission ?? studentOf(found));

/** The submissions under what the teacher named, with one for each student who has none. */
export function listSubmissions(named: readonly Found[]): Submission[] {
  const alone = partsOf({ path: '', held: named }).length === 1;
  return byStudent(named, (found) => {
    if (!found.held) return found.submission ?? [];
    const top = unwrap(found);
    const parts = partsOf(top);
    if (!hasWork(top) && !(alone && parts.length > 0)) return missing(alone ? top : found);
    // Of several folders named together, as by `class/*`, each is likely to be one student's.
    return rowsOf(top, alone || workFolders(top) > 0 || parts.filter(hasWork).length > 2);
  });
}

/** Goes through the folders that only wrap another. */
function unwrap(folder: Found): Found {
  const [only, ...others] = partsOf(folder);
  return only?.held && others.length === 0 && !isStudent(only) ? unwrap(only) : folder;
}

/** A class's own folder may be named like a student's, as in `class_2024_1_ghosts`. */
function isStudent(found: Found): boolean {
  const student = studentOf(found);
  const holdsOthers = (inner: Found): boolean =>
    hasWork(inner) && ![undefined, student].includes(studentOf(inner));
  return !!student && workFolders(found) < 2 && !found.held?.some(holdsOthers);
}

function rowsOf(folder: Found, holdsStudents: boolean): Submission[] {
  const { held = [] } = folder;
  const dropsDoubtful = !holdsStudents && hasSureWork(folder);
  const rowsOfOne = (found: Found): Submission | Submission[] => {
    if (!found.held) return found.doubtful && dropsDoubtful ? [] : (found.submission ?? []);
    // A folder in which several others hold work is a section of the class.
    if (hasWork(found)) return rowsOf(found, workFolders(found) > 1);
    return holdsStudents ? missing(found) : [];
  };
  // A student's own `IMG_2024_01_a.png` only looks like a platform's name.
  const isDownload = holdsStudents || held.some((found) => studentOf(found) && hasWork(found));
  return isDownload ? byStudent(held, rowsOfOne) : held.flatMap(rowsOfOne);
}

/** Takes together all that a platform has named after one student, and leaves the rest to `rows`. */
function byStudent(
  held: readonly Found[],
  rows: (found: Found) => Submission | Submission[],
): Submission[] {
  const groups = new Map<string | Found, Found[]>();
  for (const found of held) {
    const key = (isStudent(found) && studentOf(found)) || found;
    groups.set(key, [...(groups.get(key) ?? []), found]);
  }
  return [...groups].flatMap(([key, own]) => {
    if (typeof key !== 'string') return rows(key);
    // Canvas numbers each file anew, so `hw_2024_1_ana` and `hw_2024_1_bia` are not its names.
    const starts = own.flatMap((found) => {
      const owner = ownerOf(nameOf(found));
      return owner?.platform === 'canvas' ? owner.prefix : [];
    });
    if (new Set(starts).size < starts.length && own.every(({ held }) => held))
      return own.flatMap(rows);
    const student = { path: own[0]?.path ?? key, held: own };
    return hasWork(student) ? workOf(student, !hasSureWork(student)) : missing(student);
  });
}

function workOf({ submission, doubtful, held = [] }: Found, takesDoubtful: boolean): Submission[] {
  if (submission) return doubtful && !takesDoubtful ? [] : [submission];
  return held.flatMap((found) => workOf(found, takesDoubtful));
}

function missing({ path }: Found): Submission {
  return { file: path, problems: [problem('no-automaton')] };
}
