/** The lab's line drawings, beside the editor's. */

/** SVG paths on a 16 by 16 grid. Each move has one, under its own name. */
export const icons = {
  play: 'M5 3l8 5-8 5z',
  pause: 'M5 3v10M11 3v10',
  restart: 'M3.2 5.5A5.4 5.4 0 1 1 2.7 9M2.5 2v4h4',
  rewind: 'M7.5 4l-4 4 4 4M12.5 4l-4 4 4 4',
  frame: 'M4 4l5 4-5 4zM12.5 3.5v9',
  transition: 'M1 8h6M4.5 5l3 3-3 3M10 8a2.5 2.5 0 1 0 5 0 2.5 2.5 0 1 0-5 0',
  spots: 'M1.5 8C4 3 12 3 14.5 8 12 13 4 13 1.5 8zM3 13.5l10-11',
  grade: 'M3 14V9M8 14V5.5M13 14V2',
  suggest: 'M6 11.5C6 9.5 4 9 4 6a4 4 0 0 1 8 0c0 3-2 3.5-2 5.5zM6.5 14h3',
  up: 'M8 13V3M4 7l4-4 4 4',
  down: 'M8 3v10M4 9l4 4 4-4',
  left: 'M13 8H3M7 4 3 8l4 4',
  right: 'M3 8h10M9 4l4 4-4 4',
  forward: 'M4 7.5l4-4 4 4M4 12.5l4-4 4 4',
  'turn-left': 'M12 14V9a3 3 0 0 0-3-3H3M6 3 3 6l3 3',
  'turn-right': 'M4 14V9a3 3 0 0 1 3-3h6M10 3l3 3-3 3',
};
