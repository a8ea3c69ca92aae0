/** The ghost lab cabinet's screen. */
import { svg } from 'lit';
import './cabinet.css';
// eslint-disable-next-line @nx/enforce-module-boundaries -- Both pages are Pac-Man's.
import { ghost } from '../pacman/cabinet.ts';

/** A ghost hops around a three-state diagram on squared paper. */
export const screen = svg`
  <pattern id="squares" width="12.5" height="12.5" patternUnits="userSpaceOnUse">
    <path d="M0 0h12.5M0 0v12.5" stroke="#3a2f7d" />
  </pattern>
  <marker id="tip" viewBox="0 0 6 6" refX="4" refY="3" markerWidth="4" markerHeight="4" orient="auto">
    <path d="M0 0l6 3-6 3z" fill="#e6e1ff" />
  </marker>
  <rect width="200" height="150" fill="#1b1448" /><rect width="200" height="150" fill="url(#squares)" />
  <g fill="none" stroke="#e6e1ff" stroke-width="2" marker-end="url(#tip)">
    <path d="M6 46h18" /><path d="M69 38q32-16 62 0" /><path d="M151 68q-4 25-27 38" /><path d="M78 107Q54 94 49 70" />
  </g>
  <g fill="#2b2460" stroke-width="2.5">
    <circle cx="48" cy="46" r="21" stroke="#ffd23f" /><circle cx="153" cy="46" r="21" stroke="#ff5d8f" />
    <circle cx="100" cy="114" r="21" stroke="#4cd4f5" />
  </g>
  <g fill="#e6e1ff" font-family="ui-monospace, monospace" font-size="10" text-anchor="middle">
    <text x="100" y="23">near</text><text x="162" y="102">scare</text><text x="36" y="102">chase</text>
  </g>
  <g class="hop">${ghost(48, 46, '#d3b0ff')}</g>`;
