import { writeJff } from './formats/index.ts';
import { builtInAutomaton, parseAutomaton, parseMaze } from './index.ts';
import { parseReplay } from './replay/index.ts';
import { refusal } from '@fliperama/testing/refusal';

test.each([parseAutomaton, parseMaze, parseReplay])(
  '%p says what to do with a JFLAP file',
  (parse) => {
    const bytes = Buffer.from(`\uFEFF\n${writeJff(builtInAutomaton('red'))}`);
    expect(refusal(() => parse(bytes))).toMatchObject([
      { code: 'jflap-file', message: expect.stringMatching(/ghost lab.*automaton convert/) },
    ]);
    expect(refusal(() => parse('<html>'))[0].code).not.toBe('jflap-file');
  },
);
