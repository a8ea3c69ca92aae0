/**
 * Challenge codes: a game's name, a dot, and a link code of that game's own content. They hold
 * moves and no score, so a game finds the score to beat by replaying them.
 */
import type { GenericSchema } from 'valibot';
import { decodeText } from '../decode.ts';
import { parseLink, writeLink, type LinkFormat } from '../link.ts';
import { FliperamaError, defineProblems } from '../problem.ts';
import { MEGABYTE, type Source } from '../text.ts';
import { challengeProblems } from '../words/index.ts';

/** The longest link that every browser and chat passes on whole. Past it, offer a file. */
export const MAX_LINK = 2000;

/** How the name of a file that holds a code ends. */
export const CHALLENGE_ENDING = '.challenge';

/** The largest such file. */
export const MAX_CHALLENGE_BYTES = MEGABYTE;

const problem = defineProblems(challengeProblems);
const FORMAT: LinkFormat = { version: 1, maxCharacters: 200_000, problem };

/** A code stands alone, in a link that may be inside another, or among the words of a message. */
const CODE = /(?<=^|[^\w./\\-]|%3D)[a-z][a-z-]{0,30}\.\d{1,6}\.[\w-]+/g;

/** The code of a finished game. `content` is whatever JSON the game needs to replay it. */
export function writeChallenge(game: string, content: unknown): string {
  return `${game}.${writeLink(content, FORMAT)}`;
}

/** The code in a text such as a link or a friend's message. Of what looks like one, it is the longest. */
export function findChallenge(text: string): string | undefined {
  return text.match(CODE)?.reduce((one, other) => (other.length > one.length ? other : one));
}

/** The content of the code in a link, message or file, which must be one of `game`. */
export function parseChallenge<Content>(
  game: string,
  source: Source,
  schema: GenericSchema<unknown, Content>,
): Content {
  const code = findChallenge(decodeText(source, MAX_CHALLENGE_BYTES));
  if (!code) throw new FliperamaError(problem('no-challenge'));
  const found = code.slice(0, code.indexOf('.'));
  if (found !== game) throw new FliperamaError(problem('other-game', { found, game }));
  return parseLink(code.slice(game.length + 1), FORMAT, schema);
}

/** The link that opens a code on a page, unless it would be longer than {@link MAX_LINK}. */
export function challengeLink(page: string, code: string): string | undefined {
  const link = `${page.split('#')[0]}#challenge=${code}`;
  return link.length <= MAX_LINK ? link : undefined;
}
