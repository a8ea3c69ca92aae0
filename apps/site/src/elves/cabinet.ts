/** The elf cabinet's screen. */
import { svg, type TemplateResult } from 'lit';
import './cabinet.css';

function elf(x: number, y: number, cloak: string, skin: string): TemplateResult {
  return svg`<g transform="translate(${x} ${y})">
    <path d="M-10 0l6-24h8L9 0z" fill=${cloak} />
    <path d="M-3-27l-9-5 7 8z" fill=${skin} /><circle cy="-27" r="5.5" fill=${skin} />
    <path d="M6-29L-9-44l3 15z" fill=${cloak} /><circle cx="2.5" cy="-26.5" r=".9" fill="#201a40" />
    <path d="M1-18l13-3" stroke=${skin} stroke-width="2.5" stroke-linecap="round" />
    <path d="M7-36q15 11 5 29" fill="none" stroke="#e8b062" stroke-width="2" stroke-linecap="round" />
    <path d="M7-36l5 29" stroke="#fff" stroke-width=".5" />
  </g>`;
}

function dwarf(x: number, y: number, beard: string): TemplateResult {
  return svg`<g transform="translate(${x} ${y})">
    <rect x="-9" y="-17" width="19" height="17" rx="5" fill="#7b4a33" />
    <circle cy="-20" r="7" fill="#f3c29b" /><path d="M-7-18h14Q6-6 0-4-6-6-7-18z" fill=${beard} />
    <path d="M-8-22a8 8 0 0 1 16 0z" fill="#b9c0d4" /><circle cx="-3" cy="-20" r=".9" fill="#201a40" />
    <ellipse cx="-10" cy="-9" rx="5" ry="8" fill="#c9443d" stroke="#ffd23f" stroke-width="1.5" />
  </g>`;
}

const pine = (x: number, height: number): string => `M${x - 13} 120l13-${height} 13 ${height}z`;
const arrow = svg`<path d="M-9 0H9M5-2.5L9 0 5 2.5M-11-2l3 2-3 2" fill="none" stroke="#fff6d8" stroke-width="1.3" />`;

/** Elves loose arrows at dwarves, at dusk. */
export const screen = svg`
  <linearGradient id="dusk" x2="0" y2="1">
    <stop stop-color="#1d1650" /><stop offset=".5" stop-color="#7a3a8c" /><stop offset=".8" stop-color="#ff8f6b" />
  </linearGradient>
  <rect width="200" height="150" fill="url(#dusk)" />
  <circle cx="152" cy="32" r="20" fill="#fff6d8" opacity=".12" /><circle cx="152" cy="32" r="12" fill="#fff6d8" />
  <path class="pulse" d="M20 16h0M58 30h0M92 12h0M118 36h0M186 14h0" stroke="#fff" stroke-width="1.8" stroke-linecap="round" />
  <path d="M70 120l42-44 20 18 26-30 42 44v12z" fill="#4a2a70" />
  <path d=${[pine(6, 66), pine(26, 52), pine(46, 62), pine(68, 40)].join('')} fill="#1f1a4d" />
  <path d="M0 116q60-8 110 0t90-2v36H0z" fill="#17402f" />
  ${elf(52, 128, '#9b7bff', '#d5d0ff')}${elf(26, 142, '#43c97b', '#f8d7b4')}
  ${dwarf(150, 128, '#e8833a')}${dwarf(181, 132, '#e9e6f2')}${dwarf(163, 145, '#c2542b')}
  <g transform="translate(100 170)">
    <g class="fly"><g transform="translate(0 -82)">${arrow}</g></g>
    <g class="fly late"><g transform="translate(0 -72)">${arrow}</g></g>
  </g>`;
