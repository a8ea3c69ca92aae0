/** The page that is handed out, and the zip that comes back from it. */
import { defaultLang, type Lang } from '@fliperama/common';
import { strToU8, zipSync } from 'fflate';
import { escapeHtml } from '../feedback/html.ts';
import { handoutWords } from '../words/index.ts';
import type { Assignment, Judge } from './assignment.ts';
import { writeHandout } from './handout.ts';

/** The id of the element in which a handout's page holds the text of `writeHandout`. */
export const HANDOUT_DATA_ID = 'assignment';

/** How to write a handout's page. */
export interface HandoutOptions {
  /** A classic script that shows the assignment in the page's `main`. */
  readonly script: string;
  readonly lang?: Lang;
  readonly judge?: Judge;
}

/** A page that needs no other file. It holds only what `writeHandout` lets students see. */
export function writeHandoutPage(assignment: Assignment, options: HandoutOptions): string {
  const { script, lang = defaultLang, judge } = options;
  // Some sequences after `<` would end a script element early, or keep it from ending.
  const data = writeHandout(assignment, judge).replaceAll('<', '\\u003c');
  const code = script.replace(/<(?=\/script|!--)/gi, '\\x3c');
  return `<!doctype html>
<html lang="${lang}"><head><meta charset="utf-8"><meta name="generator" content="fliperama-handout">
<meta name="viewport" content="width=device-width, initial-scale=1"><meta name="color-scheme" content="light dark">
<title>${escapeHtml(assignment.title || 'Fliperama')}</title><link rel="icon" href="data:,">
<style>body { margin: 12px clamp(6px, 2vw, 24px); background: light-dark(#fffcf5, #0c0a20) } main { max-width: 1480px; margin: auto }</style></head>
<body><main><p>${handoutWords[lang].needsScript}</p></main>
<script type="application/json" id="${HANDOUT_DATA_ID}">${data}</script>
<script>${code}</script>
</body></html>
`;
}

/** One student's answers, by their questions' ids, as a zip whose files `collectClass` matches. */
export function zipAnswers(answers: ReadonlyMap<string, string>): Uint8Array {
  const files = Array.from(answers, ([id, text]) => {
    const ending = text.startsWith('<') ? 'jff' : text.startsWith('{') ? 'json' : 'txt';
    return [`${id}.${ending}`, strToU8(text)];
  });
  return zipSync(Object.fromEntries(files), { mtime: '2000-01-01T12:00:00' });
}
