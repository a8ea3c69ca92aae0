/** All that the classroom package needs in order to mark ghosts. */
import type { Automaton } from '@fliperama/automata';
import type { Judge } from '@fliperama/classroom';
import { defineProblems } from '@fliperama/common';
import { namedAutomaton } from '../exercises/built-in.ts';
import type { Automaton as Ghost } from '../ghosts/automaton.ts';
import { ghostDialect } from '../ghosts/dialect.ts';
import { blindSpots } from '../judge/blind-spots.ts';
import { gradeGhost } from '../judge/grade.ts';
import { foreignSymbols } from '../lab/foreign.ts';
import { targetProblems, targetWords } from '../words/index.ts';
import { parResults } from './par.ts';

const problem = defineProblems(targetProblems);

/** It was checked in the ghosts' dialect, so its moves are the game's. */
const asGhost = (controller: Automaton): Ghost => controller as Ghost;

/** Lets a question have `answer: ghost`, with a `catchRate` and `blindSpots` in the `full` maze. */
export const ghostJudge: Judge = {
  dialect: ghostDialect,
  named: namedAutomaton,
  guessSymbols: (draft) =>
    new Map(foreignSymbols(draft).map(({ written, guess }) => [written, guess])),
  par: parResults,
  measures: {
    catchRate: {
      better: 'higher',
      max: 1,
      whole: false,
      measure: (ghost, { games, seed }) => gradeGhost(asGhost(ghost), { games, seed }).catchRate,
      missed: (value, target) => problem('catches-too-few', { value, target }),
      describe: (target, lang) => targetWords[lang].catchRate(target),
    },
    blindSpots: {
      better: 'lower',
      max: 10_000,
      whole: true,
      measure: (ghost) => blindSpots(asGhost(ghost)).safeTiles.length,
      missed: (value, target) => problem('too-many-blind-spots', { value, target }),
      describe: (target, lang) => targetWords[lang].blindSpots(target),
    },
  },
};
