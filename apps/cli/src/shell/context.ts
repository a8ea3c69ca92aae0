/** What every command knows about its run, and how it writes. */
import { describeProblem, matchLang, type Lang, type Problem } from '@fliperama/common';
import picocolors from 'picocolors';
import { jsonPieces } from './json.ts';
import { plain } from './plain.ts';
import { writeOut } from './streams.ts';
import { words } from './words/index.ts';

/** Functions that colour text, or leave it alone where colour is not wanted. */
export type Colors = ReturnType<typeof picocolors.createColors>;

/** The language, the output mode and the streams of one run. */
export interface Context {
  readonly lang: Lang;
  /** Under `--json`, standard output takes exactly one {@link Context.printJson}. */
  readonly json: boolean;
  /** A person is at a terminal: standard input and output both are one. */
  readonly interactive: boolean;
  /** Standard output is a terminal that can move its cursor. */
  readonly canDraw: boolean;
  readonly colors: Colors;
  /** Writes a line of the result. Pass users' text through `plain` first. */
  print(line?: string): void;
  /** Writes the JSON result, unless one is out already. Problems lose their `translations`. */
  printJson(value: unknown): void;
  /** Writes problems to standard error. */
  report(level: 'error' | 'warning', problems: readonly Problem[]): void;
}

const MAX_PROBLEMS_SHOWN = 200;

/** The context for these arguments. It is needed before they are parsed, to word the help. */
export function createContext(args: readonly string[]): Context {
  const { env, stdin, stdout, stderr } = process;
  const flags = args.includes('--') ? args.slice(0, args.indexOf('--')) : args;
  const asked = flags
    .flatMap((flag) => (flag.startsWith('--lang=') ? flag.split('=') : flag))
    .findLast((_, index, all) => all[index - 1] === '--lang');
  const locale = asked || env.LC_ALL || env.LC_MESSAGES || env.LANG;
  const lang = matchLang(locale || Intl.DateTimeFormat().resolvedOptions().locale);
  const capable = (stream: NodeJS.WriteStream): boolean => !!stream.isTTY && env.TERM !== 'dumb';
  const colorsFor = (stream: NodeJS.WriteStream): Colors =>
    picocolors.createColors(capable(stream) && !env.NO_COLOR);
  let printedJson = false;

  return {
    lang,
    json: flags.includes('--json'),
    get interactive() {
      return !!stdout.isTTY && !!stdin.isTTY;
    },
    canDraw: capable(stdout),
    colors: colorsFor(stdout),
    print: (line = '') => writeOut(`${line}\n`),
    printJson(value) {
      if (printedJson) return;
      // As bytes, pieces that wait for a slow reader lie outside the heap.
      for (const piece of jsonPieces(value)) {
        printedJson = true;
        writeOut(Buffer.from(piece));
      }
    },
    report(level, problems) {
      const label = colorsFor(stderr)[level === 'error' ? 'red' : 'yellow'](words[lang][level]);
      const shown = problems.slice(0, MAX_PROBLEMS_SHOWN);
      const lines = shown.map((problem) => `${label}: ${plain(describeProblem(problem, lang))}\n`);
      const hidden = problems.length - shown.length;
      stderr.write(lines.join('') + (hidden > 0 ? `${words[lang].more(hidden)}\n` : ''));
    },
  };
}
