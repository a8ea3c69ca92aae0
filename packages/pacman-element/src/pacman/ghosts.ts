/** The ghosts that a page supplies, in JSON or from JFLAP. */
import type { Source } from '@fliperama/common';
import { fetchSource, parseNamed, type Parts } from '@fliperama/element-kit';
import type { Automaton } from '@fliperama/pacman-dfa';
import { jflapPart } from './jflap-part.ts';
import { readersPart } from './parts.ts';

/** Whether a text is a ghost's file, and neither a name nor a maze. */
export const isGhostFile = (text: string): boolean => /^\s*[{<]/.test(text);

/** Reads a ghost with the lightest reader that will do. Every problem names the `file`. */
export async function readGhost(file: string, source: Source, parts: Parts): Promise<Automaton> {
  const isJflap = /^[^{]*</.test(
    typeof source === 'string' ? source : String.fromCharCode(...source.slice(0, 64)),
  );
  const read = isJflap
    ? (await parts.load(jflapPart)).readAutomaton
    : (await parts.load(readersPart)).parseAutomaton;
  return parseNamed(file, source, read);
}

/** The ghosts at these addresses, which stand between spaces. One without a name takes its file's. */
export function fetchGhosts(addresses: string, parts: Parts): Promise<Automaton[]> {
  const fetchGhost = async (url: string): Promise<Automaton> => {
    const ghost = await readGhost(url, await fetchSource(url, (bytes) => bytes), parts);
    return { ...ghost, name: ghost.name || /([^/]*?)(?:\.\w+)?(?:[?#].*)?$/.exec(url)?.[1] || url };
  };
  return Promise.all(addresses.match(/\S+/g)?.map(fetchGhost) ?? []);
}
