/** `assignment new`: a commented example, or a built-in assignment, to edit. */
import { exampleAssignment } from '@fliperama/classroom';
import { FliperamaError, defineProblems } from '@fliperama/common';
import type { Run } from '../shell/command.ts';
import { checkOutput, checkStandardOutput, writeOutput } from '../shell/output.ts';
import { plain } from '../shell/plain.ts';
import type { HostFlags } from './host.ts';
import { commandProblems, reportWords } from './words/index.ts';

const problem = defineProblems(commandProblems);

/** Writes the file. Even another assignment is replaced only by force, since it is a teacher's work. */
export const run: Run<HostFlags & { from?: string; force?: boolean }> = (
  context,
  flags,
  [out = ''],
) => {
  const { lang } = context;
  const { host, from = '', force } = flags;
  const text =
    host?.builtIn(lang).get(from) ?? exampleAssignment(lang, host?.exampleQuestion(lang));
  const options = { kind: 'assignment', force } as const;
  checkStandardOutput(context, 'new', out);
  if (out !== '-' && checkOutput(out, options) > 0 && !force)
    throw new FliperamaError(problem('overwrites-file', { file: out }));
  writeOutput(out, text, options);
  if (context.json) context.printJson({ out });
  else if (out !== '-') context.print(reportWords[lang].created(plain(out)));
};
