/** Reads an assignment with the files that it names, and a class's files. */
import { MAX_AUTOMATON_BYTES } from '@fliperama/automata';
import { MAX_ASSIGNMENT_BYTES, collectClass, parseAssignment } from '@fliperama/classroom';
import type { Assignment, ClassList, Upload } from '@fliperama/classroom';
import { diskRules } from '@fliperama/classroom/submissions';
import { FliperamaError, tooLarge } from '@fliperama/common';
import { readFileSync } from 'node:fs';
import { basename, dirname, resolve } from 'node:path';
import type { Context } from '../shell/context.ts';
import { interruptibly } from '../shell/exit.ts';
import { fileProblem, offerNames, usingFile } from '../shell/file-problems.ts';
import { noteInput, readInput } from '../shell/input.ts';
import { uploadOf } from '../shell/uploads.ts';
import type { Host } from './host.ts';

/** A built-in assignment, or else a file. */
export async function loadAssignment(
  { lang }: Context,
  path: string,
  host?: Host,
): Promise<Assignment> {
  const options = { judge: host?.judge, readFile: (name: string) => readBeside(path, name) };
  const builtIn = host?.builtIn(lang);
  const text = builtIn?.get(path);
  if (text !== undefined) return parseAssignment(text, options);
  const reading = readInput(path, MAX_ASSIGNMENT_BYTES, (bytes) => parseAssignment(bytes, options));
  return builtIn ? reading.catch(offerNames([...builtIn.keys()], path)) : reading;
}

function readBeside(assignment: string, name: string): Uint8Array {
  return usingFile(name, () => {
    const path = resolve(dirname(assignment), name);
    const stats = noteInput(path);
    if (!stats.isFile())
      throw new FliperamaError(fileProblem(stats.isDirectory() ? 'is-folder' : 'not-a-file'));
    if (stats.size > MAX_AUTOMATON_BYTES) throw new FliperamaError(tooLarge(MAX_AUTOMATON_BYTES));
    return readFileSync(path);
  });
}

/** An answer may be plain text, so any file is an input, but for what an earlier run may have written. */
const rules = {
  ...diskRules,
  isWork: (name: string, bytes: Uint8Array) =>
    !/\.(csv|html)$/i.test(name) || diskRules.isWork(name, bytes),
};

/** The students under some paths. With `oneStudent`, all the files are that student's. */
export async function loadClass(
  assignment: Assignment,
  paths: readonly string[],
  oneStudent?: string,
): Promise<ClassList> {
  const uploads: Upload[] = [];
  for (const path of new Set(paths)) {
    const upload = await uploadOf(path, rules);
    // A folder may be one student's, who is not called ".".
    uploads.push(/^\.\.?\/?$/.test(path) ? { ...upload, name: basename(resolve(path)) } : upload);
  }
  return interruptibly(() => collectClass(assignment, uploads, oneStudent));
}
