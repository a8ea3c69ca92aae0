/** The dive in English and Brazilian Portuguese: narration, questions and typed answers. */
export { makeAnswer, parseAnswer } from './answers.ts';
export { words, type DiveWords } from './catalogue.ts';
export { headline, narrate, type Paragraph } from './narration.ts';
export {
  coachWords,
  decisionText,
  hintText,
  percentText,
  pointsText,
  positionText,
  sumText,
} from './coach.ts';
export { reportWords } from './reports.ts';
