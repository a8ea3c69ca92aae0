/** Reads JSON within limits, and remembers where its values stand. */
import { FliperamaError, type Place, type Problem } from '../problem.ts';
import { decodeText, type Source } from '../text.ts';
import { placeFinder } from './places.ts';
import { problem } from './problems.ts';
import { MAX_DEPTH, scanJson, type Visitor } from './scan.ts';

/** The keys and indices that lead from the root to a value. */
export type JsonPath = readonly (string | number)[];

/** Parsed JSON whose shape is still unchecked. */
export interface JsonDocument {
  readonly value: unknown;
  /** Where the value at `path` is written, or else the nearest value around it. */
  placeOf(path: JsonPath): Place;
}

interface Outline {
  readonly offset: number;
  children?: Map<string | number, Outline>;
}

const MAX_REPEATS_LISTED = 1000;

/** Parses JSON. Refuses bad syntax, repeated keys, deep nesting and more than `maxBytes`. */
export function parseJson(source: Source, maxBytes: number): JsonDocument {
  const text = decodeText(source, maxBytes);
  const placeAt = placeFinder(text);
  const problems: Problem[] = [];
  const keysAtDepth: (Set<string> | undefined)[] = [];

  const fault: Visitor['fault'] = (kind, offset) => {
    const [found, place] = [text[offset], placeAt(offset)];
    if (kind === 'depth') problems.push(problem('too-deep', MAX_DEPTH, place));
    else if (found === undefined) problems.push(problem('json-incomplete', place));
    else problems.push(problem('json-syntax', found, place));
    throw new FliperamaError(problems);
  };

  scanJson(text, {
    fault,
    value(key, offset, depth) {
      keysAtDepth[depth + 1] = undefined;
      if (typeof key === 'number') return;
      const keys = (keysAtDepth[depth] ??= new Set());
      if (keys.has(key) && problems.length < MAX_REPEATS_LISTED) {
        problems.push(problem('repeated-key', key, placeAt(offset)));
      }
      keys.add(key);
    },
  });
  if (problems.length > 0) throw new FliperamaError(problems);

  let root: Outline | undefined;
  return {
    value: JSON.parse(text),
    placeOf(path) {
      // A sound file never asks for a place, so the outline is built only on demand.
      let node = (root ??= outline(text, fault));
      for (const key of path) {
        const child = node.children?.get(key);
        if (!child) break;
        node = child;
      }
      return placeAt(node.offset);
    },
  };
}

function outline(text: string, fault: Visitor['fault']): Outline {
  const open: Outline[] = [];
  scanJson(text, {
    fault,
    value(key, offset, depth) {
      const [parent, node] = [open[depth - 1], { offset }];
      if (parent) (parent.children ??= new Map()).set(key, node);
      open[depth] = node;
    },
  });
  return open[0] ?? { offset: 0 };
}
