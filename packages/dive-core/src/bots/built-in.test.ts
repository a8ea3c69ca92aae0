import { inlineAdapter } from '@fliperama/workers';
import { Coach, createCoachTask } from '../coach/index.ts';
import { startDive } from '../index.ts';
import { diverNames } from '../text/names.ts';
import { BUILT_IN } from './built-in.ts';
import { builtInBots } from './index.ts';
import { BOT_NAMES, CLASSIC_ONLY } from './names.ts';
import { checkBots } from './seating.ts';

test('a name and a way to play give a bot its place in menus and errors, a label and its moves', async () => {
  BOT_NAMES.push('timid');
  CLASSIC_ONLY.push('timid');
  BUILT_IN.timid = (_, legal) => legal.at(-1);
  const { state } = startDive({ players: ['bot:timid'] });
  expect(builtInBots()).toContain('bot:timid');
  expect(builtInBots('board')).not.toContain('bot:timid');
  expect(() => checkBots(['bot:nobody'])).toThrow('bot:expert, bot:timid.');
  expect(() => checkBots(['bot:timid'], 'board')).toThrow('bot:timid plays only the classic');
  expect(diverNames(state, 'en')).toEqual(['timid bot']);
  expect(diverNames(state, 'pt-BR')).toEqual(['Robô timid']);
  const coach = new Coach(inlineAdapter(createCoachTask));
  expect(await coach.move(state)).toEqual({ type: 'pass' });
  coach.close();
});
