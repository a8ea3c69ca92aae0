/** The Pac-Man cabinet's screen. */
import { svg, type TemplateResult } from 'lit';
import './cabinet.css';

/** A ghost centred on a point, looking right. */
export function ghost(x: number, y: number, colour: string): TemplateResult {
  return svg`<g transform="translate(${x} ${y})">
    <path d="M-11 0a11 12 0 0 1 22 0v9q-2.75 5-5.5 0-2.75 5-5.5 0-2.75 5-5.5 0-2.75 5-5.5 0z" fill=${colour} />
    <path d="M-3-2h0M6-2h0" stroke="#fff" stroke-width="7.5" stroke-linecap="round" />
    <path d="M-1.5-2h0M7.5-2h0" stroke="#15122e" stroke-width="3.5" stroke-linecap="round" />
  </g>`;
}

const WALLS =
  'M-5 54h72a5 5 0 0 0 5-5V27a5 5 0 0 0-5-5H-5M205 54h-92a5 5 0 0 1-5-5V-5M205 22h-58a5 5 0 0 1-5-5V-5' +
  'M-5 96h32a5 5 0 0 1 5 5v54M205 96H73a5 5 0 0 0-5 5v14a5 5 0 0 0 5 5h45a5 5 0 0 1 5 5v30';

/** Two ghosts chase Pac-Man down a glowing corridor. */
export const screen = svg`
  <rect width="200" height="150" fill="#090722" />
  <g fill="none">
    <path d=${WALLS} stroke="#6a5cff" stroke-width="9" opacity=".22" />
    <path d=${WALLS} stroke="#8f9bff" stroke-width="2.5" />
  </g>
  <g stroke="#ffe9c7" stroke-width="4.5" stroke-linecap="round" stroke-dasharray="0 18" fill="none">
    <path d="M90 3v55M50 100v37h60" /><path class="flow" d="M142 75h90" />
  </g>
  <circle class="pulse" cx="104" cy="137" r="6" fill="#ffe9c7" />
  <g class="bob">${ghost(26, 75, '#c79bff')}</g><g class="bob late">${ghost(64, 75, '#ff4d5e')}</g>
  <g transform="translate(134 75)" fill="#ffd23f">
    <path class="jaw" d="M-13 .5a13 13.5 0 0 1 26-.5z" /><path class="jaw lower" d="M-13-.5a13 13.5 0 0 0 26 .5z" />
  </g>`;
