/** Sorts a download into students, and each student's files into questions. No file goes unmentioned. */
import type { Problem } from '@fliperama/common';
import { submissionProblem as problem } from '../problems.ts';
import { search, whySkipped } from './collect.ts';
import { matcherOf, type Match, type Named } from './matching.ts';
import { ownerOf } from './platforms.ts';
import { findSenders, type Identity, type Sender } from './students.ts';
import { filesOf, nameOf, type Found, type Submission, type Upload } from './upload.ts';

/** The file that answers a question, with what there is to say about how it was chosen. */
export type Answer = Submission & { readonly notes?: readonly Problem[] };

/** A student and their work. */
export interface Student extends Identity {
  /** Whether they sent any file at all. */
  readonly submitted: boolean;
  /** For each question of the assignment, in order. */
  readonly answers: readonly (Answer | null)[];
}

/** A file that was not marked. */
export interface Unmatched {
  readonly file: string;
  /** The name and id of whoever sent it, where that is known. */
  readonly student: string | null;
  readonly id: string | null;
  /** A `duplicate` gave way to another file for its question. */
  readonly reason: 'no-question' | 'duplicate' | 'unreadable' | 'other-type' | 'archive' | 'link';
  readonly problems: readonly Problem[];
}

/** Who handed in what. */
export interface ClassList {
  readonly students: readonly Student[];
  readonly unmatched: readonly Unmatched[];
}

/** Tables and expressions may come as plain text. */
const TEXT_NAME = /(\.(txt|md|re|[ct]sv)|\/[^./]*)$/i;

/**
 * Finds the students and their answers. With `oneStudent`, all the files are that student's.
 * It throws only past a limit.
 */
export function collectClass(
  { questions }: { readonly questions: readonly Named[] },
  uploads: readonly Upload[],
  oneStudent?: string,
): ClassList {
  const matchName = matcherOf(questions);
  const matches = new Map<string, Match | undefined>();
  const match = (name: string): Match | undefined => {
    if (!matches.has(name)) matches.set(name, matchName(name));
    return matches.get(name);
  };
  const only = questions.length === 1 ? questions[0]?.id : undefined;
  /** By its own name, or else by its folder's, as in `q1/answer.jff`. */
  const fit = ({ path }: Pick<Found, 'path'>): Match | undefined => {
    const [own = '', folder = ''] = path.split('/').reverse();
    return match(own) ?? match(folder);
  };
  const of = (file: Found): string | undefined => fit(file)?.question ?? only;

  const found = search(uploads, (path) => TEXT_NAME.test(`/${path}`) && !!match(nameOf({ path })));
  const { senders, strays } =
    oneStudent === undefined
      ? findSenders(found, { match, of })
      : {
          senders: [{ name: oneStudent, id: null, platform: null, late: false, sent: found }],
          strays: [],
        };
  const unmatched: Unmatched[] = [];

  /** Lower is better: a readable automaton, with the very id, that was sent last. */
  const rank = (file: Found): number =>
    (file.doubtful ? 4 : 0) +
    (file.submission && 'problems' in file.submission ? 2 : 0) +
    (fit(file)?.loose === false ? 0 : 1);

  function sort({ sent, ...who }: Sender): Student {
    const files = sent.flatMap(filesOf).filter(({ reason }) => reason !== 'hidden');
    const offered = new Map(questions.map(({ id }): [string, Found[]] => [id, []]));
    for (const file of files) {
      const rivals = file.submission && offered.get(of(file) ?? '');
      if (rivals) rivals.push(file);
      else unmatched.push(unmatchedOf(file, who));
    }
    const answers = Array.from(offered, ([id, rivals]): Answer | null => {
      const [best, ...others] = rivals.sort(
        (one, other) => rank(one) - rank(other) || fileNumber(other) - fileNumber(one),
      );
      if (!best?.submission) return null;
      const notes = fit(best)?.loose ? [problem('loose-name', id)] : [];
      for (const { path: file } of others) {
        const problems = [problem('duplicate', { id, marked: nameOf(best) })];
        unmatched.push({ file, student: who.name, id: who.id, reason: 'duplicate', problems });
      }
      if (others.length > 0) notes.push(problem('several-files', others.slice(0, 5).map(nameOf)));
      return notes.length > 0 ? { ...best.submission, notes } : best.submission;
    });
    return { ...who, submitted: files.length > 0, answers };
  }

  const students = senders.map(sort);
  for (const file of strays.flatMap(filesOf)) {
    if (file.reason !== 'hidden') unmatched.push(unmatchedOf(file));
  }
  return { students, unmatched };
}

/** Canvas numbers files in the order in which they came. */
function fileNumber({ path }: Found): number {
  const owner = path
    .split('/')
    .map(ownerOf)
    .findLast((it) => it?.platform === 'canvas');
  return Number(/(\d+)_$/.exec(owner?.prefix ?? '')?.[1] ?? 0);
}

function unmatchedOf(found: Found, who?: Identity): Unmatched {
  const { name: student = null, id = null } = who ?? {};
  const { path: file, submission, doubtful } = found;
  if (submission && 'problems' in submission)
    return { file, student, id, reason: 'unreadable', problems: submission.problems };
  const skipped = whySkipped(found);
  const reason = (submission && !doubtful) || skipped === 'hidden' ? 'no-question' : skipped;
  return { file, student, id, reason, problems: [problem(reason)] };
}
