/** The workbench cabinet's screen. */
import { svg } from 'lit';
import './cabinet.css';

/** An automaton reads `aab` from a tape, and ends in its accepting state. */
export const screen = svg`
  <marker id="arrowhead" viewBox="0 0 6 6" refX="4" refY="3" markerWidth="4" markerHeight="4" orient="auto">
    <path d="M0 0l6 3-6 3z" fill="#ffeedd" />
  </marker>
  <rect width="200" height="150" fill="#12302f" />
  <circle class="live-state" cx="58" cy="68" r="28" fill="#ffb86b" opacity="0.45" />
  <g fill="none" stroke="#ffeedd" stroke-width="2" marker-end="url(#arrowhead)">
    <path d="M12 68h22" /><path d="M79 68h42" /><path d="M48 49C34 14 82 14 69 47" />
  </g>
  <g fill="#1c4745" stroke-width="2.5">
    <circle cx="58" cy="68" r="21" stroke="#ffb86b" />
    <g stroke="#63e6a6"><circle cx="145" cy="68" r="21" /><circle cx="145" cy="68" r="16" /></g>
    <path d="M61 112h78v26H61zM87 112v26M113 112v26" stroke="#5c8f8b" stroke-width="1.5" />
  </g>
  <g fill="#ffeedd" font-family="ui-monospace, monospace" font-size="13" text-anchor="middle">
    <text x="58" y="17">a</text><text x="100" y="61">b</text><text x="158" y="24" fill="#ffb86b">a*b</text>
    <text x="58" y="72">q0</text><text x="145" y="72">q1</text>
    <text x="74" y="129">a</text><text x="100" y="129">a</text><text x="126" y="129">b</text>
  </g>
  <rect class="reading-head" x="61" y="112" width="26" height="26" rx="3" fill="none" stroke="#ffb86b" stroke-width="3" />`;
