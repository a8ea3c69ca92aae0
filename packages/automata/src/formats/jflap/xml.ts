/**
 * Walks XML without building a tree: that of a 20 MB file would take more than a 512 MB heap.
 * So does `saxes` on some such files (see docs/figures.md). The tests hold it to a full parser.
 */
import { FliperamaError, type Place, type Problem } from '@fliperama/common';
import { MAX_DEPTH, jsonProblem } from '@fliperama/common/json';
import { jflapProblem as problem } from '../../problems.ts';

/** An element, with its own text but not its children. */
export interface XmlElement {
  readonly name: string;
  readonly attributes?: ReadonlyMap<string, string>;
  readonly offset: number;
  text: string;
}

/** Called at the end of each element, with those still open around it, outermost first. */
export type Visit = (element: XmlElement, parents: readonly XmlElement[]) => void;

/** A character that XML cannot hold, even as a reference. */
export const NOT_XML = /[^\t\n\r\x20-\ud7ff\ue000-\ufffd\u{10000}-\u{10ffff}]/u;

const NAME_START =
  ':A-Z_a-z\\xc0-\\xd6\\xd8-\\xf6\\xf8-\\u02ff\\u0370-\\u1fff\\u2070-\\u218f\\u2c00-\\ufffd';
const NAME = new RegExp(`[${NAME_START}][\\u0300-\\u036f${NAME_START}\\d.\\xb7-]*`, 'y');
const ATTRIBUTE = new RegExp(`\\s+(${NAME.source})\\s*=\\s*(?:"([^<"]*)"|'([^<']*)')`, 'y');
const TAG_END = /\s*\/?>/y;
const LINE_END = /^&#13;[\n\t ]*$/;
const REFERENCE = /&(?:#x([\da-fA-F]+)|#(\d+)|(\w+));/y;
const entities = new Map(Object.entries({ lt: '<', gt: '>', amp: '&', quot: '"', apos: "'" }));

/** Visits every element. Refuses bad syntax, deep nesting and entity definitions. */
export function walkXml(xml: string, placeAt: (offset: number) => Place, visit: Visit): void {
  const open: XmlElement[] = [];
  let at = 0;
  let rooted = false;

  function refuse(fault: Problem, offset: number): never {
    throw new FliperamaError({ ...fault, ...placeAt(offset) });
  }

  function unexpected(offset = at): never {
    const found = xml.slice(offset, offset + 20).split(/[\r\n]/)[0] ?? '';
    refuse(offset < xml.length ? problem('xml-syntax', found) : problem('xml-incomplete'), offset);
  }

  function take(pattern: RegExp): string {
    pattern.lastIndex = at;
    if (!pattern.test(xml)) unexpected(xml.includes('>', at) ? at : xml.length);
    return xml.slice(at, (at = pattern.lastIndex));
  }

  function takeUntil(end: string, skipped: number): string {
    const from = at + skipped;
    const to = xml.indexOf(end, at + skipped);
    if (to < 0) unexpected(xml.length);
    at = to + end.length;
    return xml.slice(from, to);
  }

  /** Resolves references, and turns each line break or tab that `blanks` finds into `blank`. */
  function decode(raw: string, offset: number, blanks: RegExp, blank: string): string {
    // Splitting takes far less memory than `replace` does on millions of matches.
    let text = '';
    let from = 0;
    for (let next = raw.indexOf('&'); next >= 0; next = raw.indexOf('&', from)) {
      REFERENCE.lastIndex = next;
      const character = resolve(REFERENCE.exec(raw) ?? []) ?? unexpected(offset + next);
      text += raw.slice(from, next).split(blanks).join(blank) + character;
      from = REFERENCE.lastIndex;
    }
    return text + raw.slice(from).split(blanks).join(blank);
  }

  function readText(): void {
    const start = at;
    const next = xml.indexOf('<', at);
    const raw = xml.slice(start, (at = next < 0 ? xml.length : next));
    const element = open.at(-1);
    // JFLAP on Windows puts this after every tag.
    if (element && LINE_END.test(raw))
      return void (element.text += `\r${raw.slice('&#13;'.length)}`);
    if (raw.includes(']]>')) unexpected(start + raw.indexOf(']]>'));
    if (element) element.text += /[&\r]/.test(raw) ? decode(raw, start, /\r\n?/, '\n') : raw;
    else if (/\S/.test(raw)) unexpected(start + raw.search(/\S/));
  }

  function readAttributes(): Map<string, string> {
    const attributes = new Map<string, string>();
    for (;;) {
      ATTRIBUTE.lastIndex = at;
      const [, key, double, raw = double ?? ''] = ATTRIBUTE.exec(xml) ?? [];
      if (key === undefined) return attributes;
      if (attributes.has(key)) unexpected();
      at = ATTRIBUTE.lastIndex;
      attributes.set(key, decode(raw, at - raw.length - 1, /\r\n|[\t\n\r]/, ' '));
    }
  }

  function readStartTag(): void {
    if (rooted && open.length === 0) unexpected();
    if (open.length === MAX_DEPTH) refuse(jsonProblem('too-deep', MAX_DEPTH), at);
    rooted = true;
    const offset = at++;
    const name = take(NAME);
    const attributes = xml[at] === '>' || xml[at] === '/' ? undefined : readAttributes();
    const element = { name, attributes, offset, text: '' };
    if (take(TAG_END).endsWith('/>')) visit(element, open);
    else open.push(element);
  }

  function readEndTag(): void {
    const offset = at;
    const name = takeUntil('>', 2).trimEnd();
    const element = open.pop() ?? unexpected(offset);
    if (name !== element.name) refuse(problem('xml-unclosed', element.name), offset);
    visit(element, open);
  }

  function skipComment(): void {
    takeUntil('--', 4);
    if (xml[at++] !== '>') unexpected(at > xml.length ? at : at - 3);
  }

  /** A processing instruction, or the XML declaration, before which only blanks may come. */
  function skipInstruction(): void {
    const offset = at;
    at += 2;
    if (/^xml$/i.test(take(NAME)) && offset > xml.indexOf('<')) unexpected(offset);
    takeUntil('?>', 0);
  }

  /** Quotes, comments and instructions may hold the brackets that would otherwise end it. */
  function skipDocumentType(): void {
    const offset = at++;
    for (let inside = false; inside || xml[at] !== '>';) {
      const character = xml[at] ?? unexpected();
      if (xml.startsWith('<!ENTITY', at)) refuse(problem('xml-entities'), offset);
      else if (xml.startsWith('<!--', at)) skipComment();
      else if (xml.startsWith('<?', at)) skipInstruction();
      else if (character === '"' || character === "'") takeUntil(character, 1);
      else {
        inside = character === '[' || (inside && character !== ']');
        at++;
      }
    }
    at++;
  }

  /** A comment, a CDATA section or a document type. */
  function readDeclaration(): void {
    const element = open.at(-1);
    if (xml.startsWith('<!--', at)) {
      skipComment();
    } else if (element && xml.startsWith('<![CDATA[', at)) {
      element.text += takeUntil(']]>', 9).split(/\r\n?/).join('\n');
    } else if (!rooted && xml.startsWith('<!DOCTYPE', at)) {
      skipDocumentType();
    } else if (xml.startsWith('<!ENTITY', at)) {
      refuse(problem('xml-entities'), at);
    } else unexpected();
  }

  if (NOT_XML.test(xml)) unexpected(xml.search(NOT_XML));
  while (at < xml.length) {
    if (xml[at] !== '<') readText();
    else if (xml[at + 1] === '/') readEndTag();
    else if (xml[at + 1] === '!') readDeclaration();
    else if (xml[at + 1] === '?') skipInstruction();
    else readStartTag();
  }
  if (open.length > 0 || !rooted) unexpected();
}

function resolve([, hex, decimal, name]: readonly (string | undefined)[]): string | undefined {
  if (name) return entities.get(name);
  const code = hex ? parseInt(hex, 16) : Number(decimal);
  const character = code <= 0x10ffff ? String.fromCodePoint(code) : undefined;
  return character && !NOT_XML.test(character) ? character : undefined;
}
