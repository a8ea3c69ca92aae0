/** Where an element gets its files: an address, or a child script for pages that cannot fetch. */
import { FliperamaError, defineProblems, problemsOf, type Source } from '@fliperama/common';
import { sourceProblems } from './words/index.ts';

const problem = defineProblems(sourceProblems);

/** Fetches `url` and parses it. Every problem names the address. */
export async function fetchSource<Value>(
  url: string,
  parse: (source: Source) => Value,
): Promise<Value> {
  let bytes: Uint8Array;
  try {
    const response = await fetch(url);
    if (!response.ok) throw new Error(`HTTP ${response.status}`);
    bytes = new Uint8Array(await response.arrayBuffer());
  } catch (error) {
    throw new FliperamaError(problem('fetch-failed', (error as Error).message, { file: url }));
  }
  return parseNamed(url, bytes, parse);
}

/** Parses a file's content. Every problem names the file. */
export function parseNamed<Value>(
  file: string,
  source: Source,
  parse: (source: Source) => Value,
): Value {
  try {
    return parse(source);
  } catch (error) {
    throw new FliperamaError(problemsOf(error).map((each) => ({ ...each, file })));
  }
}

/**
 * The element's `<script type="text/plain">` children, each with its `data-name`, if any. It waits
 * for the page's parser, which connects an element before it has read the children.
 */
export async function childSources(host: Element): Promise<{ name?: string; text: string }[]> {
  if (document.readyState === 'loading') {
    await new Promise((ready) =>
      document.addEventListener('readystatechange', ready, { once: true }),
    );
  }
  const scripts = host.querySelectorAll<HTMLScriptElement>(':scope > script[type="text/plain"]');
  return Array.from(scripts, (script) => ({ name: script.dataset.name, text: script.text.trim() }));
}
