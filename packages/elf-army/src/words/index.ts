/** The package's words by language. No other module names a language. */
import { defineProblems, type Catalogue } from '@fliperama/common';
import * as en from './en.ts';
import * as ptBR from './pt-br.ts';

/** A kind of elf that has words. */
export type KindName = en.KindName;

/** A built-in strategy that has words. */
export type StrategyName = keyof typeof en.strategies;

/** What one language says of a battle. */
export type BattleWords = typeof en.battle;

/** The kinds of elf. */
export const kindWords: Catalogue<Record<KindName, en.KindWords>> = {
  en: en.kinds,
  'pt-BR': ptBR.kinds,
};

/** The built-in strategies. */
export const strategyWords = { en: en.strategies, 'pt-BR': ptBR.strategies };

/** The rules in brief. */
export const howToPlayWords = { en: en.howToPlay, 'pt-BR': ptBR.howToPlay };

/** A wave and the two sides. */
export const battleWords = { en: en.battle, 'pt-BR': ptBR.battle };

/** Comparisons and campaigns. */
export const plannerWords = { en: en.planner, 'pt-BR': ptBR.planner };

/** How rosters are spelled. @allLanguages */
export const rosterWords = { en: en.roster, 'pt-BR': ptBR.roster };

/** Makes the problems of units, armies and plans. */
export const problem = /* @__PURE__ */ defineProblems({
  en: en.armyProblems,
  'pt-BR': ptBR.armyProblems,
});

/** Makes the errors and warnings of rosters. */
export const rosterProblem = /* @__PURE__ */ defineProblems({
  en: en.rosterProblems,
  'pt-BR': ptBR.rosterProblems,
});
