/** Finds the single edit that helps a ghost most, by judging it after each one. */
import type { Draft } from '@fliperama/automata';
import { applyEdit, editsWithin, type Edit } from '@fliperama/automata/editing';
import { draftOf, makeAutomaton, type Automaton } from '../ghosts/automaton.ts';
import { moves, signals } from '../ghosts/vocabulary.ts';
import { blindSpots } from '../judge/blind-spots.ts';
import { gradeSeeds, playJudgedGames, type GradeOptions } from '../judge/grade.ts';
import { isSentToJudged } from '../judge/setup.ts';
import { builtInMaze } from '../maze/built-in.ts';
import type { Maze } from '../maze/maze.ts';

/** The edits grow as the square of the states, and past this many they would take minutes. */
export const MAX_SUGGEST_STATES = 24;

/** A hopeless edit is given up after a batch of this many games. */
const BATCH = 10;

/** How a ghost does. */
export interface Figures {
  /** Undecided tiles count too, or an edit could help by making a hunt too long to follow. */
  readonly blindSpots: number;
  readonly catches: number;
}

/** How far a search is, and the best that it has found. */
export interface Suggestion {
  readonly edits: number;
  /** The search is over when this reaches `edits`. */
  readonly tried: number;
  readonly games: number;
  readonly before: Figures;
  readonly best?: { readonly edit: Edit; readonly after: Figures };
}

/**
 * Tries every single edit, and reports after each. One helps if it betters a figure and worsens neither.
 * The best adds most to the share of tiles with a catch plus that of games, and the first wins a tie.
 */
export function* suggestEdit(ghost: Automaton, options: GradeOptions = {}): Generator<Suggestion> {
  const { maze } = options;
  const draft = draftOf(ghost);
  const edits = singleEdits(draft, maze);
  const seeds = gradeSeeds(options);
  const games = seeds.length;
  const { tiles, spots } = countSpots(ghost, maze);
  const before = { blindSpots: spots, catches: countCatches(ghost, seeds, 0, maze) };
  // In whole numbers, so that ties are exact.
  const score = ({ blindSpots, catches }: Figures): number => catches * tiles - blindSpots * games;

  let best: Suggestion['best'];
  for (const [at, edit] of edits.entries()) {
    const edited = makeAutomaton(applyEdit(draft, edit), 'ghost');
    const { spots: blindSpots } = countSpots(edited, maze);
    if (blindSpots <= before.blindSpots) {
      const toLead = Math.floor((score(best?.after ?? before) + blindSpots * games) / tiles) + 1;
      const needed = Math.max(before.catches, toLead);
      const catches = countCatches(edited, seeds, needed, maze);
      if (catches >= needed) best = { edit, after: { blindSpots, catches } };
    }
    yield { edits: edits.length, tried: at + 1, games, before, best };
  }
}

/** The edits of moves, of the start and of transitions that a judged game could notice. */
export function singleEdits(draft: Draft, maze = builtInMaze('full')): Edit[] {
  const heard = new Set<string>(signals.filter((signal) => isSentToJudged(signal, maze)));
  const reached = new Set(draft.starts);
  for (const state of reached) {
    for (const { from, symbol, to } of draft.transitions) {
      if (from === state && heard.has(symbol)) reached.add(to);
    }
  }
  const ofMoves = draft.states
    .filter(({ name }) => reached.has(name))
    .flatMap(({ name, moves: listed = [] }) =>
      listsNear(listed).map((moves) => ({ output: { state: name, moves } })),
    );
  const visits = new Map(Array.from(reached, (state) => [state, heard]));
  const others = [...editsWithin(draft, { visits, branching: false })].filter(
    ({ remove, add }) =>
      // With no transition a ghost stays put, so a loop says nothing that a removal does not.
      (!add || (add.from !== add.to && heard.has(add.symbol))) &&
      // Nor may `scare` be given up for another symbol: that harms the full game unseen.
      (!remove || heard.has(remove.symbol)),
  );
  return [...ofMoves, ...others];
}

/** The lists that differ from this one by a move that is added, dropped, replaced or put elsewhere. */
function listsNear(listed: readonly string[]): string[][] {
  const lists = listed.map((_, at) => listed.toSpliced(at, 1));
  for (const move of moves) {
    const others = listed.filter((each) => each !== move);
    for (let at = others.length; at >= 0; at--) lists.push(others.toSpliced(at, 0, move));
    if (!listed.includes(move)) lists.push(...listed.map((_, at) => listed.with(at, move)));
  }
  const distinct = new Map(lists.map((list) => [list.join(), list]));
  distinct.delete(listed.join());
  return [...distinct.values()];
}

function countSpots(ghost: Automaton, maze?: Maze): { tiles: number; spots: number } {
  const { tiles, safeTiles, undecidedTiles } = blindSpots(ghost, maze);
  return { tiles, spots: safeTiles.length + undecidedTiles.length };
}

/** Stops as soon as `needed` catches are out of reach, with a count that is short of them. */
function countCatches(
  ghost: Automaton,
  seeds: readonly number[],
  needed: number,
  maze?: Maze,
): number {
  let catches = 0;
  for (let at = 0; at < seeds.length && catches + seeds.length - at >= needed; at += BATCH) {
    const results = playJudgedGames(ghost, seeds.slice(at, at + BATCH), maze);
    catches += results.filter((frames) => frames !== null).length;
  }
  return catches;
}
