/** Who plays. A seat is a bot's if its name starts with `bot:`. */
import { FliperamaError, checkWholeNumber, type Problem } from '@fliperama/common';
import { problem } from './problems.ts';
import { MAX_DIVERS } from './sea.ts';
import { diverAt, type DiveView } from './state.ts';

/** Names for players who give none. Their initials differ, and they suit both languages. */
export const DEFAULT_NAMES: readonly string[] = ['Coral', 'Marina', 'Nino', 'Perla', 'Tito', 'Zoe'];

/** The bot that a name asks for: `careful` for `bot:careful` or `bot:careful#2`. A person has none. */
export function botOf(name: string): string | undefined {
  return name.startsWith('bot:') ? name.slice('bot:'.length).replace(/#\d+$/, '') : undefined;
}

/** Whether the game waits for a bot. */
export function isBotsTurn(view: DiveView): boolean {
  return view.phase.type !== 'over' && botOf(diverAt(view).name) !== undefined;
}

/** Reads `Ana,Bia` as names, and a lone number as that many default names. */
export function parsePlayers(text: string): readonly string[] {
  if (!/^\s*[+-]?\d+(?:\.\d+)*\s*$/.test(text)) return checkNames(text.split(','));
  if (!text.includes('.')) checkCount(Number(text));
  return DEFAULT_NAMES.slice(0, checkWholeNumber('players', text, 1, MAX_DIVERS));
}

/** Returns the names trimmed, with repeated bots numbered. Refuses empty names and repeated people. */
export function checkNames(players: readonly string[]): readonly string[] {
  if (!Array.isArray(players)) throw new FliperamaError(problem('not-a-list', 'players'));
  checkCount(players.length);
  const names = Array.from(players, (name) => (typeof name === 'string' ? name.trim() : ''));
  const problems: Problem[] = [];
  names.forEach((name, seat) => {
    const bot = botOf(name);
    if (!name || bot === '') problems.push(problem('missing-name', seat + 1));
    else if (names.indexOf(name) === seat) return;
    else if (bot === undefined) problems.push(problem('repeated-name', name));
    else names[seat] = numbered(bot, names);
  });
  if (problems.length > 0) throw new FliperamaError(problems);
  return names;
}

function numbered(bot: string, taken: readonly string[]): string {
  let number = 2;
  while (taken.includes(`bot:${bot}#${number}`)) number++;
  return `bot:${bot}#${number}`;
}

function checkCount(count: number): void {
  if (count < 1 || count > MAX_DIVERS) throw new FliperamaError(problem('player-count', count));
}
