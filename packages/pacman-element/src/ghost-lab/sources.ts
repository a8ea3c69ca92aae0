/** Reads the ghost and the maze that a page supplies, and the files that a student opens. */
import { fitToView } from '@fliperama/pacman-dfa/internal/editing';
import { FliperamaError, problemsOf, type Problem, type Source } from '@fliperama/common';
import { childSources, fetchSource, parseNamed } from '@fliperama/element-kit';
import { draftOf, parseMaze, type Automaton, type Draft, type Maze } from '@fliperama/pacman-dfa';
import { namedGhost } from '@fliperama/pacman-dfa/champions';
import { parseDraft } from '@fliperama/pacman-dfa/formats';
import { toMaze } from '../pacman/maze-setting.ts';

/** A built-in name, a file's text, an automaton, a draft, or an object in the JSON format. */
export type GhostSource = string | object;

/** The element's settings. */
interface Settings extends Element {
  readonly ghost?: GhostSource;
  readonly src?: string;
  readonly maze?: Maze | string;
  readonly mazeSrc?: string;
}

/** A file as a draft. Faults of the automaton can be mended in the lab; those of the file cannot. */
export function readDraft(source: Source): Draft {
  const draft = parseDraft(source);
  if (draft.problems?.length) throw new FliperamaError(draft.problems);
  return fitToView(draft);
}

/** The draft of a built-in automaton or a champion, if `name` is one's. */
export function builtInDraft(name: string): Draft | undefined {
  const automaton = namedGhost(name);
  return automaton && draftOf(automaton);
}

/** What a page supplies. Whatever is refused is left out, and its problems are listed. */
export interface PageSources {
  readonly ghost?: Draft;
  readonly maze?: Maze;
  readonly refusals: readonly Problem[];
}

/** Reads the element's properties, attributes and child scripts. */
export async function readPageSources(host: Settings): Promise<PageSources> {
  const refusals: Problem[] = [];
  const refuse = (error: unknown): undefined => void refusals.push(...problemsOf(error));
  const [ghost, maze] = await Promise.all([
    readPageGhost(host).catch(refuse),
    readPageMaze(host).catch(refuse),
  ]);
  return { ghost, maze, refusals };
}

const isGhost = ({ text }: { text: string }): boolean => /^[{<]/.test(text);

/** From the `ghost` property, else `src`, else a child script that starts with `{` or `<`. */
async function readPageGhost(host: Settings): Promise<Draft | undefined> {
  const child = (await childSources(host)).find(isGhost);
  const { ghost, src } = host;
  if (ghost) {
    if (typeof ghost === 'string')
      return builtInDraft(ghost) ?? parseNamed('ghost', ghost, readDraft);
    if ('table' in ghost || 'transitions' in ghost) return draftOf(ghost as Automaton | Draft);
    return parseNamed('ghost', JSON.stringify(ghost), readDraft);
  }
  if (src) return builtInDraft(src) ?? fetchSource(src, readDraft);
  const draft = child && parseNamed(child.name ?? '<script>', child.text, readDraft);
  return draft && { ...draft, name: child.name ?? draft.name };
}

/** From the `maze` property, else `maze-src`, else any other child script. */
async function readPageMaze(host: Settings): Promise<Maze | undefined> {
  const child = (await childSources(host)).find((each) => !isGhost(each));
  if (host.maze) return toMaze(host.maze);
  if (host.mazeSrc) return fetchSource(host.mazeSrc, parseMaze);
  return child && parseNamed(child.name ?? '<script>', child.text, parseMaze);
}
