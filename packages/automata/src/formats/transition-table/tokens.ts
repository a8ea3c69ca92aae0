/** Cuts the text of a transition table into lines, and a line into its tokens. */

/** A name, a set or a mark, without the quotes or Markdown around it. */
export interface Token {
  readonly text: string;
  readonly offset: number;
  /** The separators between it and the token before. */
  readonly gap: string;
}

/** A line that has tokens. */
export interface Line {
  readonly tokens: readonly Token[];
  /** The separators after the last token. */
  readonly tail: string;
  readonly end: number;
}

const SEPARATOR = /[\s,;|│┃║\u200b]/;
const QUOTED = /"((?:[^"]|""){0,10000})"(?=$|[\s,;|])/y;
const MEMBER = /^"(?:[^"]|"")*"(?=[\s,;}])/;
const MARKUP = /^(\*\*|`|\$)(.+)\1$/;
/** A Markdown heading or fence, a comment, or Excel's note of its separator. */
const REMARK = /^(#+ |```|\s*\/\/ |sep=.$)/;
const RULE = /^[-=+:|,;\s\u2500-\u257f]*$/;

/** The lines that say something. Remarks, and the rules drawn between rows, do not. */
export function* linesOf(text: string): Generator<{ text: string; offset: number }> {
  let headed = false;
  for (const { 0: line, index: offset } of text.matchAll(/[^\r\n]+/g)) {
    // The heading "+ -" names two symbols.
    const rule = RULE.test(line) && (headed || /[-=─━═]{3}/.test(line) || !/[-=+:]/.test(line));
    if (rule || REMARK.test(line)) continue;
    headed = true;
    yield { text: line, offset };
  }
}

/**
 * A line's tokens, up to a `limit`. Brackets keep `{q0, q1}` together, but in a heading one that
 * starts a token is a symbol.
 */
export function tokenize(text: string, offset: number, limit: number, heading = false): Line {
  const tokens: Token[] = [];
  let at = 0;
  for (;;) {
    const gapStart = at;
    while (SEPARATOR.test(text[at] ?? '')) at++;
    const gap = text.slice(gapStart, at).replace(/[│┃║]/g, '|');
    if (at >= text.length || tokens.length > limit)
      return { tokens, tail: gap, end: offset + gapStart };
    const start = at;
    QUOTED.lastIndex = at;
    const quoted = QUOTED.exec(text)?.[1];
    at = quoted === undefined ? tokenEnd(text, at, heading) : QUOTED.lastIndex;
    const written = quoted?.replaceAll('""', '"') ?? text.slice(start, at).replace(MARKUP, '$2');
    tokens.push({ text: written, offset: offset + start, gap });
  }
}

function tokenEnd(text: string, start: number, heading: boolean): number {
  let depth = 0;
  let at = start;
  for (; at < text.length; at++) {
    const character = text[at] as string;
    const member = depth > 0 && character === '"' && MEMBER.exec(text.slice(at, at + 10_000));
    if (member) at += member[0].length - 1;
    else if ('{[('.includes(character) && !(heading && at === start)) depth++;
    else if ('}])'.includes(character)) depth = Math.max(0, depth - 1);
    else if (depth === 0 && SEPARATOR.test(character)) break;
  }
  return at;
}

/** The marks of start and accepting states. Some books point out of a state that accepts. */
const MARK = /^\s*(?:(<->|↔)|(-{0,2}>|[=–—]>|[→⇒⟶➔➜])|\\?[*∗←]|<-)\s*/;
const TRAILING_STAR = /(?<=.)\\?\*$/;

/** A state's name, and what the marks around it say. */
export function readMarks(text: string): { name: string; start: boolean; accepting: boolean } {
  let name = text;
  let start = false;
  let accepting = false;
  for (let mark = MARK.exec(name); mark; mark = MARK.exec(name)) {
    const [whole, both, arrow] = mark;
    start ||= !!(both ?? arrow);
    accepting ||= !arrow;
    name = name.slice(whole.length);
  }
  accepting ||= TRAILING_STAR.test(name);
  return { name: name.replace(TRAILING_STAR, ''), start, accepting };
}
