/**
 * Tells a student's folder from any other, so that one with no automaton gets a row and a student's
 * own `images` folder does not. In doubt it gives the row: a missed student is the worse mistake.
 */
import type { Submission } from './collect.ts';
import { problem } from './problems.ts';

/** A folder or a zip, with the submissions and folders in it. */
interface Folder {
  readonly folder: string;
  readonly held: readonly Found[];
}

/** What a search found. */
export type Found = Folder | { readonly submission: Submission };

const isFolder = (found: Found): found is Folder => 'held' in found;
const hasWork = (found: Found): boolean => !isFolder(found) || found.held.some(hasWork);
const workFolders = ({ held }: Folder): number => held.filter(isFolder).filter(hasWork).length;

/** The submissions under what the teacher named, with one for each student who has none. */
export function listSubmissions(named: readonly Found[]): Submission[] {
  const alone = named.length === 1;
  return named.flatMap((found) => {
    if (!isFolder(found)) return found.submission;
    const top = unwrap(found);
    if (!hasWork(top) && !(alone && top.held.length > 0)) return missing(alone ? top : found);
    // Of several folders named together, as by `class/*`, each is likely to be one student's.
    return rowsOf(top, alone || workFolders(top) > 0 || top.held.filter(hasWork).length > 2);
  });
}

/** Goes through the folders that only wrap another. */
function unwrap(folder: Folder): Folder {
  const [only] = folder.held;
  return folder.held.length === 1 && only && isFolder(only) ? unwrap(only) : folder;
}

function rowsOf(folder: Folder, holdsStudents: boolean): Submission[] {
  return folder.held.flatMap((found) => {
    if (!isFolder(found)) return found.submission;
    // A folder in which several others hold work is a section of the class.
    if (hasWork(found)) return rowsOf(found, workFolders(found) > 1);
    return holdsStudents ? missing(found) : [];
  });
}

function missing({ folder }: Folder): Submission {
  return { file: folder, problems: [problem('no-automaton')] };
}
