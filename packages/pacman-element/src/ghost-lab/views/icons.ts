/** Small line drawings for buttons, on a 16 by 16 grid. */
import { html, type TemplateResult } from 'lit';

const paths = {
  play: 'M5 3l8 5-8 5z',
  pause: 'M5 3v10M11 3v10',
  restart: 'M3.2 5.5A5.4 5.4 0 1 1 2.7 9M2.5 2v4h4',
  rewind: 'M7.5 4l-4 4 4 4M12.5 4l-4 4 4 4',
  frame: 'M4 4l5 4-5 4zM12.5 3.5v9',
  transition: 'M1 8h6M4.5 5l3 3-3 3M10 8a2.5 2.5 0 1 0 5 0 2.5 2.5 0 1 0-5 0',
  undo: 'M5.5 2.5 2.5 5.5l3 3M3 5.5h6.5a4 4 0 0 1 0 8H6',
  redo: 'M10.5 2.5l3 3-3 3M13 5.5H6.5a4 4 0 0 0 0 8H10',
  open: 'M2 13V3h4l1.5 2H14v8z',
  download: 'M8 2v8M4.5 7 8 10.5 11.5 7M3 14h10',
  share: 'M8 10V2M5 4.5 8 1.5l3 3M3 8v6h10V8',
  add: 'M8 3v10M3 8h10',
  close: 'M4 4l8 8M12 4l-8 8',
  remove: 'M2.5 4h11M6 2h4M4 4l.7 10h6.6L12 4',
  spread: 'M6 6h8v8H6zM2.5 10.5v-8h8',
  arrows: 'M2 14 14 2M10 2h4v4M2 2l12 12M14 10v4h-4',
  zoom: 'M2 7a5 5 0 1 0 10 0A5 5 0 1 0 2 7M11 11l3.5 3.5M5 7h4M7 5v4',
  tidy: 'M2.5 2.5h4v4h-4zM9.5 9.5h4v4h-4zM9.5 4.5h2v2M4.5 9.5v2h2',
  spots: 'M1.5 8C4 3 12 3 14.5 8 12 13 4 13 1.5 8zM3 13.5l10-11',
  grade: 'M3 14V9M8 14V5.5M13 14V2',
  up: 'M8 13V3M4 7l4-4 4 4',
  down: 'M8 3v10M4 9l4 4 4-4',
  left: 'M13 8H3M7 4 3 8l4 4',
  right: 'M3 8h10M9 4l4 4-4 4',
  forward: 'M4 7.5l4-4 4 4M4 12.5l4-4 4 4',
  'turn-left': 'M12 14V9a3 3 0 0 0-3-3H3M6 3 3 6l3 3',
  'turn-right': 'M4 14V9a3 3 0 0 1 3-3h6M10 3l3 3-3 3',
};

/** The name of a drawing. */
export type Icon = keyof typeof paths;

/** A drawing in the colour of the text. It says nothing to a screen reader. */
export function icon(name: Icon): TemplateResult {
  return html`<svg class="icon" viewBox="0 0 16 16" aria-hidden="true">
    <path d=${paths[name]} />
  </svg>`;
}
