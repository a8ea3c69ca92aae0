/** `assignment handout`: the one page on which students solve an assignment. */
import { writeHandoutPage } from '@fliperama/classroom';
import script from 'virtual:handout-script';
import type { Run } from '../shell/command.ts';
import { checkStandardOutput, writeOutput } from '../shell/output.ts';
import { plain } from '../shell/plain.ts';
import type { HostFlags } from './host.ts';
import { loadAssignment } from './load.ts';
import { reportWords } from './words/index.ts';

/** Writes the page, and names the questions whose keys and words went into it. */
export const run: Run<HostFlags & { out: string; force?: boolean }> = async (
  context,
  { host, out, force },
  [path = ''],
) => {
  const { lang } = context;
  const say = reportWords[lang];
  checkStandardOutput(context, '--out', out);
  const assignment = await loadAssignment(context, path, host);
  const page = writeHandoutPage(assignment, { script, lang, judge: host?.judge });
  writeOutput(out, page, { kind: 'handout', force });
  const practice = assignment.questions.filter((it) => it.practice).map(({ id }) => id);
  if (context.json) context.printJson({ out, practice });
  else if (out !== '-') context.print(`${say.wrote([plain(out)])} ${say.holds(practice)}`);
};
