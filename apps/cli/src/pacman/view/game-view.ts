/** Draws a game as one screenful. It reads no keys and no clock, so any source of frames can use it. */
import type { GameEvent, Maze, Point, Snapshot } from '@fliperama/pacman-dfa';
import { DOT, ENERGIZER, captionRow } from '@fliperama/pacman-dfa/internal';
import { gameWords } from '@fliperama/pacman-dfa/internal/words';
import { pad } from '../../shell/layout.ts';
import type { Picture, Style } from '../terminal/picture.ts';
import { FIGURES_HEIGHT, PANEL_WIDTH, drawPanel, panelHeight, type PanelFacts } from './panel.ts';
import { YELLOW, drawSprite, ghostSprite, pacmanSprite, type Sprite } from './sprites.ts';
import { outlineWalls } from './walls.ts';
import { playWords } from '../words/index.ts';

const GAP = 2;
const POINTS_FRAMES = 60;
const COLORS = { wall: 63, flash: 231, door: 218, dot: 223, fruit: 197, stem: 77, points: 123 };
const DYING = 'VUu_.*+ ';

/** What is shown besides the game. */
export interface Extras extends PanelFacts {
  /** Lines in a box over the maze. The first is a title. */
  readonly banner?: readonly string[];
}

/** The window that a game needs. */
function sizeNeeded(maze: Maze, ghosts: number): { columns: number; rows: number } {
  const columns = 2 * maze.width - 1 + GAP + PANEL_WIDTH.min;
  return { columns, rows: Math.max(maze.height, panelHeight(ghosts)) };
}

/** Whether a game can be drawn in a window. */
export function fits(maze: Maze, ghosts: number, window: Picture): boolean {
  const { columns, rows } = sizeNeeded(maze, ghosts);
  return columns <= window.columns && rows <= window.rows;
}

/** The view of an arbiter's games. A tile is two columns wide, which makes it about square. */
export class GameView {
  private readonly game: { readonly maze: Maze };
  private outline?: { readonly maze: Maze; readonly lines: readonly string[] };
  private points: (Point & { points: number; frame: number })[] = [];

  /** `game` is asked for its maze at each picture, since a tour changes it. */
  constructor(game: { readonly maze: Maze }) {
    this.game = game;
  }

  private get maze(): Maze {
    return this.game.maze;
  }

  private get walls(): readonly string[] {
    const { maze } = this;
    if (this.outline?.maze !== maze) {
      const { width, height, tiles } = maze;
      const lines = outlineWalls(width, height, (x, y) => tiles[y * width + x] === 'wall');
      this.outline = { maze, lines };
    }
    return this.outline.lines;
  }

  /** Takes a frame's events, to show points where they were won. */
  note(events: readonly GameEvent[], frame: number): void {
    this.points = this.points.filter(
      (won) => won.frame < frame && frame < won.frame + POINTS_FRAMES,
    );
    for (const event of events) {
      if (event.type === 'ghost-eaten' || event.type === 'fruit-eaten') {
        this.points.push({ ...event, frame });
      }
    }
  }

  /** Draws the game in the middle of the picture, or else says that it does not fit. */
  draw(picture: Picture, now: Snapshot, extras: Extras): void {
    const { maze } = this;
    const say = gameWords[extras.lang];
    const need = sizeNeeded(maze, now.ghosts.length);
    if (!fits(maze, now.ghosts.length, picture)) {
      const size = ({ columns, rows }: typeof need): string => `${columns}x${rows}`;
      return drawWrapped(picture, playWords[extras.lang].tooSmall(size(need), size(picture)));
    }
    const spare = picture.columns - need.columns - (PANEL_WIDTH.max - PANEL_WIDTH.min);
    const left = Math.max(picture.columns > need.columns ? 1 : 0, Math.floor(spare / 2));
    const top = Math.floor((picture.rows - need.rows) / 2);
    this.drawMaze(picture, left, top, now);
    this.drawMovers(picture, left, top, now);
    const panel = { x: left + 2 * maze.width - 1 + GAP, y: top };
    drawPanel(picture, panel.x, panel.y, now, extras);

    const middle = left + maze.width - 1;
    const row = top + captionRow(maze);
    if (extras.banner)
      drawBanner(
        picture,
        { x: middle, y: top + Math.floor(maze.height / 5) },
        panel,
        extras.banner,
      );
    else if (now.stage === 'ready') {
      picture.centre(middle, row, ` ${say.ready.toUpperCase()} `, { color: YELLOW, bold: true });
    }
  }

  private drawMaze(picture: Picture, left: number, top: number, now: Snapshot): void {
    const { width, tiles } = this.maze;
    const blink = Math.floor(now.frame / 15) % 2 === 1;
    const color = now.stage === 'cleared' && blink ? COLORS.flash : COLORS.wall;
    this.walls.forEach((line, y) => picture.write(left, top + y, line, { color }));
    const put = ({ x, y }: Point, text: string, style: Style): void =>
      picture.centre(left + 2 * x, top + y, text, style);
    tiles.forEach((kind, tile) => {
      const at = { x: tile % width, y: Math.floor(tile / width) };
      if (kind === 'door') {
        put(at, tiles[tile - width] === 'wall' ? '┊' : '┄┄┄', { color: COLORS.door });
      }
      if (now.dots[tile] === DOT) put(at, '·', { color: COLORS.dot });
      if (now.dots[tile] === ENERGIZER) put(at, blink ? '○' : '●', { color: COLORS.dot });
    });
    if (now.fruit) {
      put(now.fruit, '●´●', { color: COLORS.fruit });
      put(now.fruit, '^', { color: COLORS.stem, bold: true });
    }
    for (const won of this.points)
      put(won, String(won.points), { color: COLORS.points, bold: true });
  }

  private drawMovers(picture: Picture, left: number, top: number, now: Snapshot): void {
    const { width, height } = this.maze;
    const within = (value: number, most: number): number =>
      Math.min(most, Math.max(0, Math.round(value)));
    const put = ({ x, y }: Point, sprite: Sprite): void =>
      drawSprite(picture, left + within(2 * x, 2 * width - 2), top + within(y, height - 1), sprite);
    const { pacman, stage, stageProgress } = now;
    const sprite = pacmanSprite(pacman.heading, !pacman.moving || now.frame % 16 < 10);
    if (stage === 'dying') {
      const face = DYING.charAt(stageProgress * DYING.length);
      put(
        pacman,
        stageProgress < 0.5 ? { ...sprite, face } : { ...sprite, sides: face + face, face: '' },
      );
    } else if (stage !== 'over') put(pacman, sprite);
    if (stage === 'cleared' || (stage === 'dying' && stageProgress > 0.2)) return;
    now.ghosts.forEach((ghost, index) => put(ghost, ghostSprite(now, index)));
  }
}

/** A box that is wider than the maze moves left of the panel, or failing that below its figures. */
function drawBanner(picture: Picture, wanted: Point, panel: Point, lines: readonly string[]): void {
  const width = Math.max(...lines.map((line) => line.length)) + 4;
  const half = Math.ceil(width / 2) + 1;
  const centre = Math.max(half, Math.min(wanted.x, panel.x - half - 1));
  const top = centre + half < panel.x ? wanted.y : Math.max(wanted.y, panel.y + FIGURES_HEIGHT);
  const rule = '═'.repeat(width);
  const box = [`╔${rule}╗`, ...lines.map(() => `║${pad('', width)}║`), `╚${rule}╝`];
  box.forEach((line, row) => picture.centre(centre, top + row, line, { color: YELLOW }));
  lines.forEach((line, row) => {
    picture.centre(centre, top + row + 1, line, row === 0 ? { color: YELLOW, bold: true } : {});
  });
}

function drawWrapped(picture: Picture, text: string): void {
  let column = 0;
  let row = 0;
  for (const word of text.split(' ')) {
    if (column > 0 && column + word.length > picture.columns) {
      column = 0;
      row++;
    }
    column = picture.write(column, row, `${word} `);
  }
}
