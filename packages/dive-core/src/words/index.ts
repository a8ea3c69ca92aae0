/** Each section of the words in every language. This is the only file that lists the languages. */
import * as en from './en.ts';
import * as ptBR from './pt-br.ts';

/** What every view says of a game: its rules, questions, events and result. */
export const gameWords = { en: en.gameWords, 'pt-BR': ptBR.gameWords };

/** The words of hints and reviews. */
export const coachWords = { en: en.coachWords, 'pt-BR': ptBR.coachWords };

/** What is typed for each action. The first word is the one shown. @allLanguages */
export const answerWords = { en: en.answerWords, 'pt-BR': ptBR.answerWords };

/** What setting up and playing refuse. */
export const ruleProblems = { en: en.ruleProblems, 'pt-BR': ptBR.ruleProblems };

/** Why a save is refused. */
export const saveProblems = { en: en.saveProblems, 'pt-BR': ptBR.saveProblems };

/** What goes wrong with a bot. */
export const botProblems = { en: en.botProblems, 'pt-BR': ptBR.botProblems };

/** What cannot be solved or reviewed. */
export const solverProblems = { en: en.solverProblems, 'pt-BR': ptBR.solverProblems };

/** What a server of online tables refuses. */
export const onlineProblems = { en: en.onlineProblems, 'pt-BR': ptBR.onlineProblems };

/** What one language says of a game. */
export type DiveWords = typeof en.gameWords;
