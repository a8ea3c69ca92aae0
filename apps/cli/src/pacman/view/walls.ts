/** Outlines a maze's walls with box-drawing characters. */

/** Indexed by the sides that a line leaves through: 1 up, 2 right, 4 down, 8 left. */
const JOINTS = ' ╵╶╰╷│╭├╴╯─┴╮┤┬┼';

/**
 * The walls as lines of text, with tile `x` at column `2 * x`. Two wall tiles are joined where the
 * line between them runs beside floor, so a thick wall is hollow and a thin one is a single line.
 */
export function outlineWalls(
  width: number,
  height: number,
  isWall: (x: number, y: number) => boolean,
): string[] {
  const inside = (x: number, y: number): boolean => x >= 0 && y >= 0 && x < width && y < height;
  const wall = (x: number, y: number): boolean => inside(x, y) && isWall(x, y);
  const floor = (x: number, y: number): boolean => inside(x, y) && !isWall(x, y);
  const joined = (x: number, y: number, dx: number, dy: number): boolean =>
    wall(x, y) &&
    wall(x + dx, y + dy) &&
    [-1, 1].some(
      (side) =>
        floor(x + side * dy, y + side * dx) || floor(x + dx + side * dy, y + dy + side * dx),
    );
  const tile = (x: number, y: number): string => {
    const sides = [
      joined(x, y, 0, -1),
      joined(x, y, 1, 0),
      joined(x, y, 0, 1),
      joined(x, y, -1, 0),
    ];
    const joint = sides.reduce((sum, on, bit) => sum + (on ? 1 << bit : 0), 0);
    const pillar = joint === 0 && wall(x, y) && floor(x + 1, y);
    return (pillar ? '□' : JOINTS.charAt(joint)) + (sides[1] ? '─' : ' ');
  };
  return Array.from({ length: height }, (_, y) =>
    Array.from({ length: width }, (_, x) => tile(x, y))
      .join('')
      .trimEnd(),
  );
}
