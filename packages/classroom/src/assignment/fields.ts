/** Reads YAML or JSON as fields that know their line and column. Every value is text until asked for. */
import { suggest } from '@fliperama/automata';
import { FliperamaError, type Place, type Problem } from '@fliperama/common';
import { placeFinder } from '@fliperama/common/json';
import { CST, Composer, Lexer, Parser, isAlias, isMap, isNode, isScalar, isSeq, visit } from 'yaml';
import { assignmentProblem as problem } from '../problems.ts';

const MAX_PROBLEMS = 100;
/** Anchors let a short file name a long list many times over. */
const MAX_FIELDS = 250_000;
const MAX_DEPTH = 64;

/** What the fields of one file share. */
interface File {
  readonly problems: Problem[];
  readonly anchored: ReadonlyMap<unknown, unknown>;
  placeAt(offset: number): Place;
  fields: number;
}

/** A value in the file. A getter that finds the wrong thing notes a problem, and gives nothing. */
export class Field {
  private readonly file: File;
  private readonly node: unknown;
  private readonly offset: number;
  /** The key that it stands under. */
  readonly name: string;

  constructor(file: File, node: unknown, name: string, offset = 0) {
    if (++file.fields > MAX_FIELDS)
      throw new FliperamaError(problem('too-many-values', MAX_FIELDS));
    this.file = file;
    this.node = file.anchored.get(node) ?? node;
    this.name = name;
    this.offset = (isNode(node) ? node.range?.[0] : undefined) ?? offset;
  }

  /** Every problem of the file so far, in the order of its lines. */
  get problems(): Problem[] {
    return this.file.problems.toSorted((one, other) => (one.line ?? 0) - (other.line ?? 0));
  }

  /** Whether it holds keys. */
  get isMap(): boolean {
    return isMap(this.node);
  }

  /** Notes a problem here. */
  report(found: Problem): undefined {
    const { problems, placeAt } = this.file;
    if (problems.length < MAX_PROBLEMS) problems.push({ ...found, ...placeAt(this.offset) });
    return undefined;
  }

  text(): string | undefined {
    if (this.node === null) return '';
    if (!isScalar(this.node)) return this.report(problem('expected-text', this.name));
    // In `key: !`, and in the word `!a`, YAML sees a tag, and would drop it.
    if (this.node.tag && !this.node.tag.endsWith(':str'))
      return this.report(problem('needs-quotes'));
    return String(this.node.value ?? '');
  }

  /** A decimal comma serves as well as a point, and a share may be written as `70%`. `text` may be a part of its own. */
  number(min: number, max: number, whole = false, text = this.text()): number | undefined {
    if (text === undefined) return undefined;
    const [, digits = 'NaN', percent] = /^(\d*[.,]?\d+) ?(%)?$/.exec(text) ?? [];
    const value = Number(digits.replace(',', '.') + (percent ? 'e-2' : ''));
    const fits = value >= min && value <= max && (!whole || Number.isInteger(value));
    if (fits && (!percent || max === 1)) return value;
    return this.report(problem('expected-number', { name: this.name, text, min, max, whole }));
  }

  choice<Word extends string>(words: readonly Word[]): Word | undefined {
    const text = this.text();
    if (text === undefined) return undefined;
    const word = words.find((each) => each === text.toLowerCase());
    return word ?? this.report(problem('expected-choice', { name: this.name, text, words }));
  }

  list(): Field[] {
    if (isSeq(this.node))
      return this.node.items.map((item) => new Field(this.file, item, this.name, this.offset));
    if (!isScalar(this.node) || this.node.value !== '')
      this.report(problem('expected-list', this.name));
    return [];
  }

  /** The fields under some keys. Any other key is a problem, unless `known` is left out. */
  map(known?: readonly string[]): Map<string, Field> | undefined {
    if (!isMap(this.node)) return this.report(problem('expected-keys', this.name));
    const fields = new Map<string, Field>();
    for (const pair of this.node.items) {
      const key = new Field(this.file, pair.key, this.name, this.offset);
      const name = key.text();
      if (name === undefined) continue;
      if (known && !known.includes(name)) key.report(unknownKey(name, known));
      else if (fields.has(name)) key.report(problem('repeated-key', name));
      else fields.set(name, new Field(this.file, pair.value, name, key.offset));
    }
    return fields;
  }
}

function unknownKey(name: string, known: readonly string[]): Problem {
  const words = known.map((each) => each.toLowerCase());
  const { nearest, likely } = suggest(name, { words });
  return problem('unknown-key', {
    name,
    known,
    meant: likely ? known[words.indexOf(nearest)] : '',
  });
}

/** The parser's tokens. It keeps hundreds of bytes for each, and for each error, so this stops it early. */
function* tokensOf(source: string, placeAt: File['placeAt']): Generator<CST.Token> {
  const parser = new Parser();
  let pieces = 0;
  for (const lexeme of new Lexer().lex(source)) {
    if (lexeme !== CST.SCALAR && lexeme.trim() && ++pieces > MAX_FIELDS)
      throw new FliperamaError(problem('too-many-values', MAX_FIELDS));
    if (parser.stack.length > MAX_DEPTH)
      throw new FliperamaError({ ...problem('too-deep', MAX_DEPTH), ...placeAt(parser.offset) });
    for (const token of parser.next(lexeme)) {
      yield token;
      if (token.type === 'error') return;
    }
  }
  yield* parser.end();
}

/** The whole file as a field. Refuses bad syntax. */
export function parseFields(text: string): Field {
  // Old Macs end lines with a carriage return alone, which the parser does not take.
  const source = text.replace(/\r(?!\n)/g, '\n');
  const placeAt = placeFinder(source);
  const composer = new Composer({ schema: 'failsafe', uniqueKeys: false });
  const [document, second] = composer.compose(tokensOf(source, placeAt), true, source.length);
  if (!document || second)
    throw new FliperamaError(problem('yaml-syntax', placeAt(second?.range[0] ?? 0)));
  const [error] = document.errors;
  if (error) {
    const code = error.code === 'TAB_AS_INDENT' ? 'yaml-tab' : 'yaml-syntax';
    throw new FliperamaError(problem(code, placeAt(error.pos[0])));
  }
  const anchors = new Map<string, unknown>();
  const anchored = new Map<unknown, unknown>();
  visit(document, {
    Node(_, node) {
      if (node.anchor) anchors.set(node.anchor, node);
      if (!isAlias(node)) return;
      if (!anchors.has(node.source))
        throw new FliperamaError(problem('needs-quotes', placeAt(node.range?.[0] ?? 0)));
      anchored.set(node, anchors.get(node.source));
    },
  });
  return new Field({ problems: [], anchored, placeAt, fields: 0 }, document.contents, '');
}
