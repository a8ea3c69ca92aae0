/** A draft as text that fits in a link. */
import type { ProblemMaker } from '@fliperama/common';
import { parseLink, writeLink, type LinkMessages } from '@fliperama/common/link';
import type { Draft } from '../automaton/draft.ts';
import { controllerPacking } from './packed.ts';

export type { LinkMessages };

const FORMAT = { version: 1, maxCharacters: 16_000 };

/** Writes a draft, faulty or not, in characters that need no escaping in an address. */
export function makeLinkCode(
  draft: Draft,
  problem: ProblemMaker<LinkMessages>,
  { pack } = controllerPacking,
): string {
  return writeLink(pack(draft), { ...FORMAT, problem });
}

/** Reads what {@link makeLinkCode} wrote. */
export function parseLinkCode(
  code: string,
  problem: ProblemMaker<LinkMessages>,
  { schema } = controllerPacking,
): Draft {
  return parseLink(code, { ...FORMAT, problem }, schema());
}
