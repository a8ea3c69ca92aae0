import { expressionDraft, makeLanguage } from '@fliperama/automata/languages';
import { createTask } from './task.ts';

test.each([
  ['(a+b)*abb', 4, true],
  ['(a+b)*a(a+b)^8', 512, false],
  ['a^120', 122, false],
])(
  'minimising %s gives its %i states, whether or not all steps can be shown',
  (text, states, complete) => {
    const language = makeLanguage(expressionDraft(text));
    const answer = createTask()({ type: 'construct', construction: 'minimize', language });
    expect([answer.result.states.length, answer.complete]).toEqual([states, complete]);
  },
);
