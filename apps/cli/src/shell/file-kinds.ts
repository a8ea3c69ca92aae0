/**
 * Tells what kind of work a file holds, so that no output replaces another kind. It goes by a few
 * marks in the content and parses nothing: a damaged automaton is somebody's work too.
 */
import { FliperamaError, decodeText, defineProblems, type Lang } from '@fliperama/common';
import { closeSync, openSync, readSync } from 'node:fs';
import { kindProblems, type fileKinds } from './words/index.ts';

/** A kind of work. Its formats count as one: an automaton may be JSON, JFLAP or a table. */
export type FileKind = keyof (typeof fileKinds)[Lang];

const problem = defineProblems(kindProblems);

const HEAD_BYTES = 1 << 18;
const JSON_START = /^[{[]/;
const XML_START = /^</;
/** Its first entry is a page, with the fixed date that all feedback has. */
const FEEDBACK_ZIP = /^PK[^]{9}`!\([^]*\.html/;
const NAME_HEADING = /(^|[,;\t])[ "]{0,9}(name|nome) ?(\([^()\n]{0,40}\))?[ ":*]{0,9}([,;\t]|$)/im;

/**
 * The first row whose patterns all match decides. Marks at the start of a file come before those
 * that may stand anywhere, which a name in a roster could imitate.
 */
const marks: readonly (readonly [FileKind, ...RegExp[]])[] = [
  ['save', JSON_START, /"format"\s*:\s*"fliperama-dive"/],
  ['replay', JSON_START, /"type"\s*:\s*"pacman-replay"/],
  ['assignment', /^[^<]/, /^[{\s]*"?format"?\s*:\s*["']?fliperama-assignment/m],
  ['handout', /^<!doctype html>[^]{0,200}"fliperama-handout"/],
  ['feedback', /^<!doctype html>[^]{0,200}"fliperama-feedback"/],
  ['automaton', JSON_START, /"states"\s*:\s*\{/],
  ['roster', JSON_START, /\[\s*\{/, /"(name|nome)"\s*:/i],
  ['json', JSON_START, /"\s*:[^]*"\s*:/],
  ['automaton', XML_START, /<(structure|automaton)\b/],
  ['diagram', XML_START, /<svg\b/],
  ['diagram', /^(strict )?digraph\b/],
  ['document', /^(<[?!a-z]|%PDF|\{\\rtf)/i],
  ['maze', /^%[%=]{2,}[ \t]*[\r\n]/],
  ['maze', /^[%=.oPG1-4a-h\s-]*$/, /%/, /P/],
  ['grades', /^(sep=.\s+)?.*(Catch rate|Taxa de captura) \(%\)/],
  ['grades', /^(Student,Id,Late|Estudante;Id;Atraso)\b/],
  [
    'gradebook',
    /^"?(Student|LastName)\W[^]*Points Possible|^.*\r?\n"?[^\d,;"]{1,40} \d+"?[,;\t](?=.*\d[.,]00\b)/,
  ],
  ['log', /^(sep=.\s+)?"?wave\W+shot\W/],
  ['roster', /^(name|nome)[,;\t]/i],
  ['code', /^#!|\bexport\s+(default|const|function|class)\b|\bexport\s*\{|\bmodule\.exports\b/],
  ['automaton', /<structure>/],
  ['roster', NAME_HEADING],
  // A transition table has a start arrow before a row, and an expression may have its prefix.
  ['automaton', /^re:|[\r\n][ \t,;|"*]{0,80}(->|→)/],
];

/** The kind that a file starting with these bytes holds. Plain notes and empty files have none. */
export function kindOf(head: Uint8Array): FileKind | undefined {
  if (FEEDBACK_ZIP.test(String.fromCharCode(...head.subarray(0, 300)))) return 'feedback';
  let text: string;
  try {
    // A head that ends inside a character is not UTF-8, so its byte order mark reads as letters.
    text = decodeText(head, Infinity).replace(/^ï»¿/, '').trimStart();
  } catch {
    return 'binary';
  }
  return marks.find(([, ...patterns]) => patterns.every((pattern) => pattern.test(text)))?.[0];
}

/** Refuses to let an output of kind `written` replace the file at `path`, if that holds another. */
export function checkSameKind(path: string, written: FileKind): void {
  const held = kindOf(readHead(path));
  if (held && held !== written)
    throw new FliperamaError(problem('overwrites-file', { held, written }));
}

function readHead(path: string): Uint8Array {
  const head = Buffer.allocUnsafe(HEAD_BYTES);
  const file = openSync(path, 'r');
  try {
    return head.subarray(0, readSync(file, head, 0, HEAD_BYTES, 0));
  } finally {
    closeSync(file);
  }
}
