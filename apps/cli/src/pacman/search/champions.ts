/** `pacman champions`: the best known ghosts, and the commands that found them. */
import type { Lang } from '@fliperama/common';
import { champions } from '@fliperama/pacman-dfa/champions';
import type { Run } from '../../shell/command.ts';
import { table } from '../../shell/layout.ts';
import { paragraph } from '../../shell/wrap.ts';
import { searchWords } from '../words/index.ts';

const ONE_DECIMAL = { minimumFractionDigits: 1, maximumFractionDigits: 1 };

/** Lists the champions. */
export const run: Run<object> = ({ lang, json, colors, print, printJson }) => {
  if (json) return printJson({ champions: champions.map((it) => ({ ...it, ghost: undefined })) });
  const say = searchWords[lang];
  const rows = champions.map(({ name, states, blindSpots, catchRate, secondsToCatch }) => [
    name,
    String(states),
    String(blindSpots),
    percentOf(catchRate, lang),
    `${secondsToCatch.toLocaleString(lang, ONE_DECIMAL)} s`,
  ]);
  const [heading = '', ...lines] = table(
    [[say.name, say.states, say.blindSpots, say.catchRate, say.time], ...rows],
    'lrrrr',
  );
  print([colors.bold(heading), ...lines, '', ...paragraph(say.champions, ''), ''].join('\n'));
  print(colors.bold(say.foundBy));
  for (const { command } of champions) print(`  ${command}`);
};

/** A share as `pacman grade` writes it. */
export function percentOf(share: number, lang: Lang): string {
  return `${(100 * share).toLocaleString(lang, ONE_DECIMAL)}%`;
}
