/** The panel beside the maze: the score, each mover's current state, and the keys. */
import { formatNumber, type Lang } from '@fliperama/common';
import type { Snapshot } from '@fliperama/pacman-dfa';
import { gameWords, ghostLabel } from '@fliperama/pacman-dfa/internal/words';
import { clip, pad } from '../../shell/layout.ts';
import { plain } from '../../shell/plain.ts';
import type { Picture } from '../terminal/picture.ts';
import { recordWords } from '../words/index.ts';
import { GREY, YELLOW, drawSprite, ghostSprite, pacmanSprite } from './sprites.ts';

/** The least and the most columns that the panel takes. */
export const PANEL_WIDTH = { min: 22, max: 34 };
/** The rows at its top: the title, score, best score, level and lives. */
export const FIGURES_HEIGHT = 5;
const FIGURES_WIDTH = 20;
const NAME_WIDTH = 8;

/** What the panel shows besides the game. */
export interface PanelFacts {
  readonly lang: Lang;
  readonly best: number;
  /** A friend's score, which stands in place of the best. */
  readonly target?: number;
  readonly keys: readonly (readonly [keys: string, action: string])[];
}

/** The rows that the panel takes. */
export function panelHeight(ghosts: number): number {
  return 13 + ghosts;
}

/** Draws the panel from a column and row. */
export function drawPanel(
  picture: Picture,
  left: number,
  top: number,
  now: Snapshot,
  { lang, best, target, keys }: PanelFacts,
): void {
  const say = gameWords[lang];
  const width = Math.min(PANEL_WIDTH.max, picture.columns - left);
  let row = top;
  picture.write(left, row++, say.title.toUpperCase(), { color: YELLOW, bold: true });
  const figures = [
    [say.score, formatNumber(now.score, lang)],
    target === undefined
      ? [say.best, formatNumber(Math.max(best, now.score), lang)]
      : [recordWords[lang].target, formatNumber(target, lang)],
    [say.level, String(now.level)],
    [say.lives, '♥ '.repeat(now.lives).trim() || '0'],
  ] as const;
  for (const [name, value] of figures) {
    const column = picture.write(left, row, name, { color: GREY });
    picture.write(column, row++, pad(value, FIGURES_WIDTH - name.length, 'right'), { bold: true });
  }

  picture.write(left, ++row, say.states, { color: GREY });
  [now.pacman, ...now.ghosts].forEach(({ name, state }, index) => {
    const label = index === 0 ? say.title : ghostLabel(name.replace(/^champion-/, ''), lang);
    const sprite = index === 0 ? pacmanSprite('right', true) : ghostSprite(now, index - 1);
    drawSprite(picture, left + 1, ++row, sprite);
    // In a narrow panel the sprite is name enough, and the state gets the room.
    const named = width >= PANEL_WIDTH.min + NAME_WIDTH;
    const column = left + 4 + (named ? NAME_WIDTH + 1 : 0);
    if (named) picture.write(left + 4, row, clip(plain(label), NAME_WIDTH), { color: GREY });
    picture.write(column, row, clip(plain(state), left + width - column));
  });

  row += 2;
  for (const [key, action] of keys) {
    picture.write(left, row, key);
    picture.write(left + 11, row++, action, { color: GREY });
  }
}
