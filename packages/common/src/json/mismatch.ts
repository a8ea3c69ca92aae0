/** Says in plain words what a JSON value should be, and what it is. */
import { quote } from '../quote.ts';

/** A value that breaks a rule. */
export interface Mismatch {
  readonly path: string;
  /** A rule that has words in `jsonRules`, or else a sample of what is wanted. */
  readonly expected: string;
  /** The bound of a rule such as `max_length`. */
  readonly limit?: number;
  readonly got: unknown;
}

/** One language's words for each rule. */
type RuleWords = Readonly<Record<string, string>>;

/** What the value should be. */
export function describeWanted({ expected, limit }: Mismatch, rules: RuleWords): string {
  return `${rules[expected] ?? expected}${limit ?? ''}`;
}

/** What the value is. */
export function describeFound({ expected, got }: Mismatch, rules: RuleWords): string {
  if (typeof got === 'string') return quote(got);
  if (Object(got) !== got) return String(got);
  // Beside a sample, "a list" would not say what is wrong with it.
  if (!(expected in rules)) return JSON.stringify(got).replace(/^(.{59})..+/s, '$1…');
  return rules[Array.isArray(got) ? 'array' : 'object'] as string;
}
