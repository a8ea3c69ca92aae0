/** Tells who the students are in a tree of files: folders, zips, or the prefixes of a flat download. */
import { squash, stemOf, type Match } from './matching.ts';
import { ownerOf, type Platform } from './platforms.ts';
import { filesOf, hasWork, nameOf, type Found } from './upload.ts';

/** Who a student is. */
export interface Identity {
  readonly name: string;
  /** The platform's number for them. */
  readonly id: string | null;
  readonly platform: Platform | null;
  readonly late: boolean;
}

/** A student and all that they sent. */
export interface Sender extends Identity {
  readonly sent: Found[];
}

/** How names fit the assignment. */
export interface Questions {
  /** The question that a file's or a folder's own name ends with. */
  match(name: string): Match | undefined;
  /** The question that a file answers. */
  of(file: Found): string | undefined;
}

const NOBODY = { id: null, platform: null, late: false };

/** Every student under what the teacher named, once each. Other files are in `strays`. */
export function findSenders(
  named: readonly Found[],
  questions: Questions,
): { senders: Sender[]; strays: Found[] } {
  const senders = new Map<string, Sender>();
  const strays: Found[] = [];

  function add(key: string, who: Identity, found: Found): void {
    const sent = senders.get(key)?.sent ?? [];
    sent.push(found);
    senders.set(key, { ...who, late: who.late || !!senders.get(key)?.late, sent });
  }

  const answered = (found: Found): string[] => [
    ...new Set(filesOf(found).flatMap((file) => (file.submission && questions.of(file)) || [])),
  ];

  /** Two that answer one question are two students. */
  function overlap(parts: readonly Found[]): boolean {
    const all = parts.flatMap(answered);
    return new Set(all).size < all.length;
  }

  /** A folder such as `q1` is part of somebody's work, but `ana_q1` says whose. */
  const isOwnFolder = (found: Found): boolean =>
    (!!found.held || /\.zip$/i.test(found.path)) && !questions.match(nameOf(found));

  /** A student's own `ana_2024_1_q1.jff` only looks like a platform's name, so it takes two. */
  function holdsPlatformNames({ held = [] }: Found): boolean {
    const owners = held.filter(hasWork).flatMap((found) => ownerOf(nameOf(found)) ?? []);
    if (owners.some(({ platform }) => platform === 'moodle')) return true;
    return new Set(owners.map(({ id }) => id)).size > 1;
  }

  function holdsSeveral({ held = [] }: Found): boolean {
    const folders = held.filter((found) => isOwnFolder(found) && hasWork(found));
    const [only] = folders;
    if (!isSection({ path: '', held })) return false;
    return only && folders.length === 1 ? isClass(only) : overlap(folders);
  }

  const isClass = (found: Found): boolean => holdsPlatformNames(found) || holdsSeveral(found);

  function visitClass(folder: Found): void {
    const parts = (folder.held ?? []).filter(
      (found) => found.reason !== 'hidden' && !isOurs(found),
    );
    const folders: Found[] = [];
    const loose: Found[] = [];
    // Canvas numbers each file anew, so `hw_2024_1_ana` and `hw_2024_1_bia` are not its names.
    const prefixes = new Map<string | undefined, number>();
    for (const owner of parts.map((found) => ownerOf(nameOf(found))))
      prefixes.set(owner?.prefix, (prefixes.get(owner?.prefix) ?? 0) + 1);
    for (const found of parts) {
      const owner = ownerOf(nameOf(found));
      const isReal =
        owner?.platform === 'moodle' || (prefixes.get(owner?.prefix) === 1 && !isClass(found));
      if (owner && isReal) {
        const { platform, name, id, late } = owner;
        add(`${platform} ${id}`, { name, id, platform, late }, found);
      } else (isOwnFolder(found) ? folders : loose).push(found);
    }

    const working = folders.filter(hasWork);
    const alone = folders.length === 1 && parts.filter(hasWork).length === working.length;
    // One student may keep two versions in two folders. Sections are the rule among their siblings.
    const inSections = working.filter(holdsSeveral).length * 2 > working.length;
    for (const found of folders) {
      const wraps = alone && found.held?.some((it) => it.held ?? it.submission);
      if (wraps || holdsPlatformNames(found) || (inSections && hasWork(found) && isSection(found)))
        visitClass(found);
      else add(stemOf(found.path), { ...NOBODY, name: stemOf(nameOf(found)) }, found);
    }
    visitLoose(folder, loose, parts.filter(hasWork).length > loose.filter(hasWork).length);
  }

  const isSection = ({ held = [] }: Found): boolean =>
    !held.some((found) => found.submission && !isOwnFolder(found));

  /** Files that lie in no student's folder are one student's, or several told apart by a prefix. */
  function visitLoose(folder: Found, loose: readonly Found[], besideStudents: boolean): void {
    const groups = new Map<string, { name: string; path: string; held: Found[] }>();
    const rest: Found[] = [];
    for (const found of loose) {
      const fits = questions.match(nameOf(found));
      const isAnswer = fits ?? (found.submission && !found.doubtful && questions.of(found));
      if (!isAnswer) {
        rest.push(found);
        continue;
      }
      // Files named one by one, as by `class/*/q1.jff`, still have their folders.
      const path = found.path.slice(0, Math.max(0, found.path.lastIndexOf('/')));
      const name = fits ? fits.prefix : stemOf(nameOf(found));
      const key = `${path}/${squash(name)}`;
      if (!groups.has(key)) groups.set(key, { name, path, held: [] });
      groups.get(key)?.held.push(found);
    }
    const all = [...groups.values()];
    const firstNames = new Set(all.map(({ name, path }) => `${path}/${firstWord(name)}`));
    if (folder.path && !besideStudents && firstNames.size <= 1 && !overlap(all)) {
      const name = stemOf(nameOf(folder));
      const own = all.length > 0 || rest.some(hasWork);
      for (const found of loose) {
        if (own) add(folder.path, { ...NOBODY, name }, found);
        else strays.push(found);
      }
      return;
    }
    for (const [key, { name, path, held }] of groups) {
      const who = { ...NOBODY, name: name || stemOf(nameOf({ path })) || '.' };
      for (const found of held) add(key, who, found);
    }
    for (const found of rest) strays.push(found);
  }

  visitClass({ path: '', held: named });
  return { senders: [...senders.values()], strays };
}

const firstWord = (name: string): string => squash(name.split(/[\s_.-]/)[0] ?? '');

/** Feedback that was written into the class's folder is no student. */
function isOurs({ feedback = false, held }: Found): boolean {
  return held?.length ? held.every(isOurs) : feedback;
}
