/** The words that ghosts know: the moves that they make and the symbols that they hear. */
import { normalizeText } from '@fliperama/common';

const directions = ['up', 'left', 'down', 'right'] as const;

/** Every move: the four directions, then three that depend on the mover's heading. */
export const moves = [...directions, 'forward', 'turn-left', 'turn-right'] as const;

/** One entry in a state's order of preference. */
export type Move = (typeof moves)[number];

/** Every symbol that the arbiter sends. The rules and the workers know each by its index. */
export const signals = [
  ...directions,
  ...(['ahead-up', 'ahead-left', 'ahead-down', 'ahead-right'] as const),
  ...(['scatter', 'chase', 'scare', 'tick', 'near', 'far', 'junction'] as const),
  ...(['mark-a', 'mark-b', 'mark-c', 'mark-d', 'mark-e', 'mark-f', 'mark-g', 'mark-h'] as const),
] as const;

/** A symbol that the arbiter sends. */
export type Signal = (typeof signals)[number];

const portuguese = new Map(
  Object.entries({
    cima: 'up',
    baixo: 'down',
    esquerda: 'left',
    direita: 'right',
    frente: 'forward',
    virar: 'turn',
    adiante: 'ahead',
    dispersar: 'scatter',
    perseguir: 'chase',
    susto: 'scare',
    tique: 'tick',
    perto: 'near',
    longe: 'far',
    cruzamento: 'junction',
    marca: 'mark',
  }),
);

/** A word as the game spells it: `Virar-Esquerda` is `turn-left`. */
function respell(word: string): string {
  const parts = normalizeText(word, 'NFKC').trim().toLowerCase().split('-');
  return parts.map((part) => portuguese.get(part) ?? part).join('-');
}

/** The known word that `written` means, in any letter case, in English or Portuguese. */
export function recognise<Word extends string>(
  written: string,
  known: readonly Word[],
): Word | undefined {
  const word = respell(written);
  return known.find((each) => each === word);
}

/** A word that is not known, and the known one that is most like it. */
export interface Suggestion {
  readonly written: string;
  readonly nearest: string;
  /** Whether they are so alike that it was probably meant. */
  readonly likely: boolean;
}

/** The known word, in either language, that `written` abbreviates or is fewest edits away from. */
export function suggest(written: string, known: readonly string[]): Suggestion {
  const word = respell(written.slice(0, 30));
  const candidates = [...known, ...[...portuguese.keys()].filter((it) => recognise(it, known))];
  const distances = candidates.map((candidate) =>
    word.length > 2 && candidate.startsWith(word) ? 0 : editDistance(word, candidate),
  );
  const least = Math.min(...distances);
  const likely = least <= Math.min(word.length / 2, 3);
  return { written, nearest: candidates[distances.indexOf(least)] as string, likely };
}

/** Levenshtein's distance, one row of the table at a time. */
function editDistance(from: string, to: string): number {
  let row = Array.from({ length: to.length + 1 }, (_, column) => column);
  for (const letter of from) {
    let left = 0;
    row = row.map((above, column, previous) => {
      if (column === 0) return (left = above + 1);
      const diagonal = (previous[column - 1] as number) + Number(letter !== to[column - 1]);
      return (left = Math.min(above + 1, left + 1, diagonal));
    });
  }
  return row[to.length] as number;
}
