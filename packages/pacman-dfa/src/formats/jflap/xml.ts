/**
 * Walks XML without building a tree: that of a 20 MB file would take more than a 512 MB heap.
 * The tests hold it to a full parser.
 */
import { FliperamaError, type Place, type Problem } from '@fliperama/common';
import { MAX_DEPTH, jsonProblem } from '@fliperama/common/internal/json';
import { problem } from './problems.ts';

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

const NAME = /[^\s<>/=&"'!?]+/y;
const ATTRIBUTE = /\s+([^\s<>/=&"']+)\s*=\s*(?:"([^<"]*)"|'([^<']*)')/y;
const TAG_END = /\s*\/?>/y;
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
    const [from, to] = [at + skipped, xml.indexOf(end, at + skipped)];
    if (to < 0) unexpected(xml.length);
    at = to + end.length;
    return xml.slice(from, to);
  }

  /** Resolves references, and turns each line break or tab that `blanks` finds into `blank`. */
  function decode(raw: string, offset: number, blanks: RegExp, blank: string): string {
    // Splitting takes far less memory than `replace` does on millions of matches.
    let [text, from] = ['', 0];
    for (let next = raw.indexOf('&'); next >= 0; next = raw.indexOf('&', from)) {
      REFERENCE.lastIndex = next;
      const character = resolve(REFERENCE.exec(raw) ?? []) ?? unexpected(offset + next);
      text += raw.slice(from, next).split(blanks).join(blank) + character;
      from = REFERENCE.lastIndex;
    }
    return text + raw.slice(from).split(blanks).join(blank);
  }

  function readText(): void {
    const [start, next] = [at, xml.indexOf('<', at)];
    const raw = xml.slice(start, (at = next < 0 ? xml.length : next));
    const element = open.at(-1);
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
    const [offset, name] = [at++, take(NAME)];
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

  /** A comment, a CDATA section or a document type. */
  function readDeclaration(): void {
    const [offset, element] = [at, open.at(-1)];
    if (xml.startsWith('<!--', at)) {
      takeUntil('-->', 4);
    } else if (element && xml.startsWith('<![CDATA[', at)) {
      element.text += takeUntil(']]>', 9).split(/\r\n?/).join('\n');
    } else if (!rooted && xml.startsWith('<!DOCTYPE', at)) {
      const subset = take(/[^>[]*[>[]/y).endsWith('[') ? take(/[^]*?\]\s*>/y) : '';
      if (subset.includes('<!ENTITY')) refuse(problem('xml-entities'), offset);
    } else if (xml.startsWith('<!ENTITY', at)) {
      refuse(problem('xml-entities'), offset);
    } else unexpected();
  }

  while (at < xml.length) {
    if (xml[at] !== '<') readText();
    else if (xml[at + 1] === '/') readEndTag();
    else if (xml[at + 1] === '!') readDeclaration();
    else if (xml[at + 1] === '?') takeUntil('?>', 2);
    else readStartTag();
  }
  if (open.length > 0 || !rooted) unexpected();
}

function resolve([, hex, decimal, name]: readonly (string | undefined)[]): string | undefined {
  if (name) return entities.get(name);
  const code = hex ? parseInt(hex, 16) : Number(decimal);
  return code > 0 && code <= 0x10ffff ? String.fromCodePoint(code) : undefined;
}
