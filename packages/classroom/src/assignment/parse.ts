/** Reads an assignment's file, and refuses it with every mistake and its place. */
import { FliperamaError, MAX_SEED, MEGABYTE, decodeText, type Source } from '@fliperama/common';
import { assignmentProblem as problem } from '../problems.ts';
import { squash } from '../submissions/matching.ts';
import { defaultShares } from './assignment.ts';
import type { Assignment, Question, Shares, Terms } from './assignment.ts';
import { parseFields, type Field } from './fields.ts';
import type { ParseOptions } from './key.ts';
import { readQuestion } from './question.ts';

/** What the file says that it is. */
export const FORMAT = 'fliperama-assignment';

/** The newest version of the file. */
export const VERSION = 1;

/** The size past which an assignment is refused unread. */
export const MAX_ASSIGNMENT_BYTES = 2 * MEGABYTE;

const MAX_QUESTIONS = 500;
const KEYS = ['format', 'version', 'title', 'questions', 'shares', 'labels', 'games', 'seed'];

/** Reads YAML or JSON. Each key is checked against its question's words, kind and limits. */
export function parseAssignment(source: Source, options: ParseOptions = {}): Assignment {
  const root = parseFields(decodeText(source, MAX_ASSIGNMENT_BYTES));
  checkFormat(root);
  const fields = root.map(KEYS);
  const terms: Terms = {
    shares: readShares(fields?.get('shares')),
    labels: fields?.get('labels')?.choice(['jflap', 'lenient'] as const) ?? 'jflap',
    games: fields?.get('games')?.number(1, 100_000, true) ?? 200,
    seed: fields?.get('seed')?.number(0, MAX_SEED, true) ?? 1,
  };
  const title = fields?.get('title')?.text() ?? '';
  const list = fields?.get('questions');
  const entries = list?.list() ?? [];
  if (entries.length === 0 || entries.length > MAX_QUESTIONS)
    (list ?? root).report(problem('question-count', MAX_QUESTIONS));

  const questions: Question[] = [];
  const taken = new Map<string, string>();
  for (const entry of entries.slice(0, MAX_QUESTIONS)) {
    const question = readQuestion(entry, terms, options);
    if (!question) continue;
    for (const name of question.id ? [question.id, ...question.aliases] : []) {
      const other = taken.get(squash(name));
      if (other) entry.report(problem('repeated-id', { id: name, other }));
      taken.set(squash(name), name);
    }
    questions.push(question);
  }
  const { problems } = root;
  if (problems.length > 0) throw new FliperamaError(problems);
  return { title, ...terms, questions };
}

/** Another kind of file, or a later version, gets one problem in place of a hundred. */
function checkFormat(root: Field): void {
  const fields = root.isMap ? root.map() : undefined;
  const format = fields?.get('format');
  const version = fields?.get('version');
  if (format?.text() !== FORMAT) (format ?? root).report(problem('not-assignment', FORMAT));
  else if (!version) root.report(problem('missing-key', 'version'));
  else if ((version.number(1, 1_000_000, true) ?? VERSION) > VERSION)
    version.report(problem('newer-assignment'));
  if (root.problems.length > 0) throw new FliperamaError(root.problems);
}

function readShares(field: Field | undefined): Shares {
  const shares = { ...defaultShares };
  for (const [name, share] of field?.map(Object.keys(shares)) ?? []) {
    shares[name as keyof Shares] = share.number(0, 1) ?? 0;
  }
  return shares;
}
