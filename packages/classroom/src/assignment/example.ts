/** A commented assignment for a teacher to edit. */
import { defaultLang, type Lang } from '@fliperama/common';
import { exampleWords } from '../words/index.ts';
import { FORMAT, VERSION } from './parse.ts';

/** The example's YAML. `more` is a game's own question, indented as the others are. */
export function exampleAssignment(lang: Lang = defaultLang, more = ''): string {
  const say = exampleWords[lang];
  return `# ${say.next}
format: ${FORMAT}
version: ${VERSION}
title: ${say.title}
# ${say.shares}
# shares: { partial: 0.6, oneEdit: 0.7, wrongKind: 0.5, tooManyStates: 0.5 }
questions:
  # ${say.withKey}
  - id: q1 # ${say.id}
    task: ${say.firstTask}
    points: 2
    answer: dfa # ${say.answer}
    alphabet: [a, b]
    key: re:(a+b)*abb # ${say.key}
    maxStates: 4
    examples: [abb, babb, ab, ''] # ${say.examples}

  # ${say.withWords}
  - id: q2
    task: ${say.secondTask}
    points: 1
    accept: [1, 101, 0011]
    reject: ['', 010, 110] # ${say.emptyWord}
    practice: true # ${say.practice}
${more && `\n${more}`}`;
}
