/** Each section of the words in every language. This is the only file that lists the languages. */
import * as en from './en.ts';
import * as ptBR from './pt-br.ts';

/** What every view says of a game: its questions, labels and result. */
export const gameWords = { en: en.gameWords, 'pt-BR': ptBR.gameWords };

/** How to play under each rule set. */
export const ruleWords = { en: en.ruleWords, 'pt-BR': ptBR.ruleWords };

/** What has happened, in sentences. */
export const storyWords = { en: en.storyWords, 'pt-BR': ptBR.storyWords };

/** The words of hints and reviews. */
export const coachWords = { en: en.coachWords, 'pt-BR': ptBR.coachWords };

/** What is typed for each action. The first word is the one shown. @allLanguages */
export const answerWords = { en: en.answerWords, 'pt-BR': ptBR.answerWords };

/** What setting up and playing refuse. */
export const ruleProblems = { en: en.ruleProblems, 'pt-BR': ptBR.ruleProblems };

/** Why a save is refused. */
export const saveProblems = { en: en.saveProblems, 'pt-BR': ptBR.saveProblems };

/** Why a game is too long for a save. */
export const lengthProblems = { en: en.lengthProblems, 'pt-BR': ptBR.lengthProblems };

/** What goes wrong with a bot. */
export const botProblems = { en: en.botProblems, 'pt-BR': ptBR.botProblems };

/** Why a bot gets no seat. */
export const seatingProblems = { en: en.seatingProblems, 'pt-BR': ptBR.seatingProblems };

/** What cannot be solved or reviewed. */
export const solverProblems = { en: en.solverProblems, 'pt-BR': ptBR.solverProblems };

/** What a server of online tables refuses. */
export const onlineProblems = { en: en.onlineProblems, 'pt-BR': ptBR.onlineProblems };

/** What one language says of a game. */
export type DiveWords = typeof en.gameWords;
