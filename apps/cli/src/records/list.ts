/** `fliperama records`: what was played at this terminal, as each game words it. */
import { dayOf, streakOf } from '@fliperama/common/records';
import type { Game } from '../shell/command.ts';
import type { Context } from '../shell/context.ts';
import { plain } from '../shell/plain.ts';
import { recordsFolder, terminalRecords } from '../shell/records.ts';
import { words } from './words/index.ts';

/** Prints every game's records, and warns of the damaged ones. */
export async function listRecords(context: Context, games: readonly Game[]): Promise<void> {
  const say = words[context.lang];
  const today = dayOf(new Date());
  const folder = recordsFolder();
  const all = games
    .flatMap((game) => game.records ?? [])
    .map((it) => ({ ...it, ...terminalRecords(it.game).read() }));
  const warnings = all.flatMap(({ problems }) => problems);
  if (context.json) {
    const streaks = all.map(({ game, records }) => [game, streakOf(records, today)] as const);
    const records = all.flatMap((it) => it.records);
    return context.printJson({ folder, records, streaks: Object.fromEntries(streaks), warnings });
  }
  context.report('warning', warnings);
  const played = all.filter(({ records }) => records.length > 0);
  for (const { load, records } of played) {
    const { describeRecords } = await load();
    context.print([...describeRecords(context, records, today), ''].join('\n'));
  }
  if (played.length === 0) context.print(say.none);
  context.print(context.colors.dim(say.folder(plain(folder))));
}
