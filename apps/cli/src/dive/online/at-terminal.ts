/** A person at an online table. The screen follows the table, and keeps what is being typed. */
import { FliperamaError } from '@fliperama/common';
import type { Context } from '../../shell/context.ts';
import { plain } from '../../shell/plain.ts';
import { CLEAR_SCREEN, keepScrollback } from '../display.ts';
import { parseRequest, reasonFor } from '../prompts.ts';
import { onlineWords } from '../words/index.ts';
import { drawTable, type Page } from './screens.ts';
import { parseCommand, type Visit } from './visit.ts';

/** Plays, rematches included, until the person quits. */
export async function playOnScreen(context: Context, visit: Visit): Promise<void> {
  const { client, lines } = visit;
  const { colors, lang } = context;
  let page: Page = 'table';
  let note = '';
  let drawn = '';
  let position = '';
  const screen = (): string => drawTable(client, page, note, context).join('\n');
  const refresh = (): unknown => screen() !== drawn && lines.redraw();
  keepScrollback(context);
  lines.onResize(() => context.print(CLEAR_SCREEN + (drawn = screen())));
  const clock = setInterval(() => client.secondsLeft !== undefined && refresh(), 1000);
  try {
    for (;;) {
      visit.check();
      const { game, stage, move } = client.table ?? {};
      if (position !== `${game} ${stage} ${move}`) note = '';
      position = `${game} ${stage} ${move}`;
      const refusal = visit.takeRefusal();
      if (refusal) note = colors.red(reasonFor(new FliperamaError(refusal), context));
      refresh();
      const line = await visit.line('> ');
      if (!line) continue;
      const { text } = line;
      if (text === undefined || parseRequest(text) === 'quit') return;
      const { command, rest } = parseCommand(text);
      // Enter has moved the cursor, so even the same screen is drawn again.
      note = drawn = '';
      page = command === 'link' || command === 'private' ? command : 'table';
      if (parseRequest(text) === 'rules') page = 'rules';
      if (page !== 'table' || text === '') continue;
      try {
        await visit.obey(text);
        if (command === 'save') note = colors.cyan(onlineWords[lang].saved(plain(rest)));
      } catch (error) {
        note = colors.red(reasonFor(error, context));
      }
    }
  } finally {
    clearInterval(clock);
  }
}
