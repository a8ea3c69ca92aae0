/** Reads JSON within limits, and remembers where its values stand. */
import { FliperamaError, defineProblems, type Place, type Problem } from '../problem.ts';
import { decodeText } from '../decode.ts';
import type { Source } from '../text.ts';
import { placeFinder } from './places.ts';
import { MAX_DEPTH, MAX_PARTS, scanJson, type Visitor } from './scan.ts';
import { jsonProblems } from '../words/index.ts';

/** Makes the problems of JSON files. */
export const problem = defineProblems(jsonProblems);

/** The keys and indices that lead from the root to a value. */
export type JsonPath = readonly (string | number)[];

/** Parsed JSON whose shape is still unchecked. */
export interface JsonDocument {
  readonly value: unknown;
  /** Where the value at `path` is written, or else the nearest value around it. */
  placeOf(path: JsonPath): Place;
}

/** The offsets of a list's items, or of an object's keys. */
type Members = Map<string | number, number>;

const MAX_REPEATS_LISTED = 1000;

/** What a reader may hear of while the text is still being scanned. */
export interface JsonWatcher {
  /** With this, a repeated key is the caller's to refuse, and its last value is kept. */
  repeat?(problem: Problem, path: JsonPath): void;
  /** An object has reached another thousand keys. Throwing here spares the rest of the work. */
  growth?(path: JsonPath, keys: number): void;
}

/** Parses JSON. Refuses bad syntax, repeated keys, and what is too deep or too large. */
export function parseJson(
  source: Source,
  maxBytes: number,
  watcher: JsonWatcher = {},
): JsonDocument {
  const text = decodeText(source, maxBytes);
  const placeAt = placeFinder(text);
  const problems: Problem[] = [];
  const keysAtDepth: (Set<string> | undefined)[] = [];
  const trail: (string | number)[] = [];

  const fault: Visitor['fault'] = (kind, offset) => {
    const found = text[offset];
    const place = placeAt(offset);
    if (kind === 'depth') problems.push(problem('too-deep', MAX_DEPTH, place));
    else if (kind === 'size') problems.push(problem('too-many-parts', MAX_PARTS, place));
    else if (found === undefined) problems.push(problem('json-incomplete', place));
    else problems.push(problem('json-syntax', found, place));
    throw new FliperamaError(problems);
  };

  scanJson(text, {
    fault,
    value(key, offset, depth) {
      keysAtDepth[depth + 1] = undefined;
      trail[depth] = key;
      if (typeof key === 'number') return;
      const keys = (keysAtDepth[depth] ??= new Set());
      if (keys.has(key) && problems.length < MAX_REPEATS_LISTED) {
        const repeat = problem('repeated-key', key, placeAt(offset));
        problems.push(repeat);
        watcher.repeat?.(repeat, trail.slice(1, depth + 1));
      }
      if (keys.add(key).size % 1000 === 0) watcher.growth?.(trail.slice(1, depth), keys.size);
    },
  });
  if (problems.length > 0 && !watcher.repeat) throw new FliperamaError(problems);

  // A file may hold millions of values, so only those on the way to a problem are indexed.
  const indexed = new Map<number, Members>();
  return {
    value: JSON.parse(text),
    placeOf(path) {
      let offset = text.search(/\S/);
      for (const key of path) {
        const members = indexed.get(offset) ?? membersOf(text, offset, fault);
        indexed.set(offset, members);
        const next = members.get(key);
        if (next === undefined) break;
        offset = next;
      }
      return placeAt(offset);
    },
  };
}

function membersOf(text: string, parent: number, fault: Visitor['fault']): Members {
  const members: Members = new Map();
  const value: Visitor['value'] = (key, offset, depth) => {
    if (depth === 1) members.set(key, offset);
  };
  scanJson(text, { fault, value }, parent);
  return members;
}
