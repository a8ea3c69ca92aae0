/** Pac-Man's words in each language. */
import type { Lang } from '@fliperama/common';
import * as en from './en.ts';
import * as ptBR from './pt-br.ts';

/** This language's spelling of each part of a move or a symbol, where it is not the game's. @allLanguages */
export const spellings = { en: en.spellings, 'pt-BR': ptBR.spellings };

/** What can be wrong with a ghost, or worth a warning. */
export const ghostProblems = { en: en.ghostProblems, 'pt-BR': ptBR.ghostProblems };

/** What can be wrong with a ghost's link, or with the lab's stored work. */
export const keepingProblems = { en: en.keepingProblems, 'pt-BR': ptBR.keepingProblems };

/** What every view of a game says. */
export const gameWords = { en: en.gameWords, 'pt-BR': ptBR.gameWords };

/** What each ghost to start from is called, and what the student is asked to do with it. */
export const lessonWords = { en: en.lessonWords, 'pt-BR': ptBR.lessonWords };

/** The spreadsheet of grades. */
export const sheetWords = { en: en.sheetWords, 'pt-BR': ptBR.sheetWords };

/** What can be wrong with the options of a game, or with a request to it. */
export const gameProblems = { en: en.gameProblems, 'pt-BR': ptBR.gameProblems };

/** What can be wrong with a maze. */
export const mazeProblems = { en: en.mazeProblems, 'pt-BR': ptBR.mazeProblems };

/** What can be wrong with a replay. */
export const replayProblems = { en: en.replayProblems, 'pt-BR': ptBR.replayProblems };

/** What can be wrong with a question about blind spots. */
export const judgeProblems = { en: en.judgeProblems, 'pt-BR': ptBR.judgeProblems };

/** A search that cannot start. */
export const searchProblems = { en: en.searchProblems, 'pt-BR': ptBR.searchProblems };

/** What to call a ghost: the four built-in names are translated, and any other is kept. */
export function ghostLabel(name: string, lang: Lang): string {
  return Object.entries(gameWords[lang].ghosts).find(([key]) => key === name)?.[1] ?? name;
}

/** A ghost that misses an assignment's target. */
export const targetProblems = { en: en.targetProblems, 'pt-BR': ptBR.targetProblems };

/** A ghost's targets, among a question's terms. */
export const targetWords = { en: en.targetWords, 'pt-BR': ptBR.targetWords };

/** The built-in assignments' titles, and the course's tasks. */
export const courseWords = { en: en.courseWords, 'pt-BR': ptBR.courseWords };

/** What every view says of scores: their modes, the daily and challenges. */
export const scoreWords = { en: en.scoreWords, 'pt-BR': ptBR.scoreWords };

/** What keeps a game from becoming a challenge. */
export const challengeProblems = { en: en.challengeProblems, 'pt-BR': ptBR.challengeProblems };
