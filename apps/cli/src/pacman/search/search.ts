/** `pacman search`: looks for the best ghost of so many states, and writes it. */
import { FliperamaError, defineProblems, formatNumber } from '@fliperama/common';
import { transitionsOf } from '@fliperama/pacman-dfa';
import { parFor } from '@fliperama/pacman-dfa/champions';
import { writeJff, writeJson } from '@fliperama/pacman-dfa/formats';
import {
  GhostSearch,
  type Goal,
  type SearchAdapter,
  type SearchResult,
} from '@fliperama/pacman-dfa/search';
import { nodeAdapter } from '@fliperama/workers/node';
import { availableParallelism } from 'node:os';
import { parse } from 'node:path';
import { workerScript, type Run } from '../../shell/command.ts';
import type { Context } from '../../shell/context.ts';
import { interruptibly, leaveSignals, onExit } from '../../shell/exit.ts';
import { UsageError } from '../../shell/failure.ts';
import { table } from '../../shell/layout.ts';
import { Output, checkOutput, checkStandardOutput } from '../../shell/output.ts';
import { plain } from '../../shell/plain.ts';
import { withProgress } from '../../shell/progress.ts';
import { loadGhost } from '../ghost-files.ts';
import { readMaze } from '../options.ts';
import { searchProblems, searchWords } from '../words/index.ts';
import { percentOf } from './champions.ts';

interface Flags {
  readonly states: number;
  readonly goal: Goal;
  readonly from?: string;
  readonly symbols?: string;
  readonly maze: string;
  readonly seed: number;
  readonly tries?: number;
  readonly out: string;
  readonly force?: boolean;
  readonly workers?: number;
}

const problem = defineProblems(searchProblems);

/** Searches, and writes the best ghost however the search ends. */
export const run: Run<Flags> = async (context, flags) => {
  const { states, goal, seed, tries, out, workers = availableParallelism() } = flags;
  checkStandardOutput(context, '--out', out);
  const maze = await readMaze(context, flags.maze);
  const from =
    flags.from === undefined ? undefined : await loadGhost(context, flags.from, flags.symbols);
  const search = await interruptibly(
    () => new GhostSearch({ states, goal, from, maze, seed, tries }),
  );
  const output = openOutput(flags);

  let stopped = true;
  const deliver = onExit(() => {
    // Tidying takes a moment, and a second Ctrl-C should not have to wait for it.
    const resume = leaveSignals();
    const { name, ext } = parse(out);
    const result = search.result(out === '-' ? '' : name);
    resume();
    const { ghost } = result;
    const isJflap = ext.toLowerCase() === '.jff';
    output.write(isJflap ? writeJff({ ...ghost, role: 'ghost' }) : writeJson(ghost, 'ghost'));
    output.commit();
    report(context, flags, { ...result, tries: search.tries, stopped });
  });
  const adapter: SearchAdapter = nodeAdapter(workerScript('ghost-search'));
  await withProgress(searchWords[context.lang].progress, (onProgress) =>
    search.run(adapter, { workers, onProgress }),
  );
  stopped = false;
  deliver();
};

/** The file there may be a ghost drawn by hand, or the find of a long search, so none is replaced unasked. */
function openOutput({ out: file, force }: Flags): Output {
  const options = { kind: 'automaton', force } as const;
  if (file === '-') return new Output(file, options);
  const size = checkOutput(file, options);
  if (!/^(\.json|\.jff|)$/i.test(parse(file).ext)) {
    throw new UsageError(problem('unknown-ending', { file }));
  }
  if (size > 0 && !force) throw new FliperamaError(problem('overwrites-file', { file }));
  return new Output(file, options);
}

type Outcome = SearchResult & { readonly tries: number; readonly stopped: boolean };

function report(context: Context, flags: Flags, outcome: Outcome): void {
  const { lang, colors } = context;
  const { goal, maze, seed, out } = flags;
  const { ghost, grade, ...facts } = outcome;
  const states = ghost.states.length;
  const transitions = transitionsOf(ghost).length;
  const par = maze === 'full' ? parFor(flags.states) : null;
  if (context.json) {
    const found = { states, transitions, ...facts, ...grade, par };
    return context.printJson({ out, goal, maze, seed, ...found });
  }

  const say = searchWords[lang];
  const whole = (value: number): string => formatNumber(value, lang, 0);
  const { tried, tries, stopped, blindSpots, undecided, tiles } = facts;
  const known = (figure: string): string => colors.dim(say.bestKnown(figure));
  const range = [grade.interval.low, grade.interval.high].map((end) => Math.round(100 * end));
  const rows = [
    [say.states, whole(states)],
    [say.transitions, whole(transitions)],
    [
      say.blindSpots,
      say.ofTiles(whole(blindSpots) + (undecided > 0 ? '+' : ''), whole(tiles)),
      par ? known(whole(par.blindSpots)) : '',
    ],
    [
      say.catchRate,
      `${percentOf(grade.catchRate, lang)} (${range.join('–')}%)`,
      par ? known(percentOf(par.catchRate, lang)) : '',
    ],
  ];
  const ending = stopped ? 'stopped' : tried < tries ? 'perfect' : 'done';
  const lines = [
    colors.bold(say.endings[ending](whole(tried))),
    '',
    ...table(rows, 'lll'),
    '',
    colors.dim(say.unseen(whole(grade.games))),
    ...(out === '-' ? [] : [say.saved(plain(out))]),
  ];
  // With the ghost on standard output, the words make way for it.
  if (out === '-') process.stderr.write(`${lines.join('\n')}\n`);
  else context.print(lines.join('\n'));
}
