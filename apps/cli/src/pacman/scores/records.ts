/** Pac-Man's part of `fliperama records`. */
import { formatNumber } from '@fliperama/common';
import { bestRecords, dayOf, streakOf } from '@fliperama/common/records';
import { listModes } from '@fliperama/pacman-dfa/internal/scores';
import { gameWords, scoreWords } from '@fliperama/pacman-dfa/internal/words';
import type { DescribeRecords } from '../../shell/command.ts';
import { table } from '../../shell/layout.ts';
import { plain } from '../../shell/plain.ts';
import { recordWords } from '../words/index.ts';

const SHOWN = 5;

/** The best games of each mode, with the ids by which they can be watched. */
export const describeRecords: DescribeRecords = ({ lang, colors }, records, today) => {
  const say = gameWords[lang];
  const rows = listModes(lang).flatMap(({ name, label }) =>
    bestRecords(records, name)
      .slice(0, SHOWN)
      .map(({ score = 0, figures, at, id, replay }, place) => [
        place === 0 ? label : '',
        formatNumber(score, lang),
        `${say.level} ${figures?.['level'] ?? 1}`,
        dayOf(new Date(at)),
        replay ? colors.dim(plain(id)) : '',
      ]),
  );
  const streak = streakOf(records, today);
  return [
    colors.bold(say.title),
    ...table(rows, 'lrlll'),
    ...(streak > 0 ? [scoreWords[lang].streak(streak)] : []),
    colors.dim(recordWords[lang].watch),
  ];
};
