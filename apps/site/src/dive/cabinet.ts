/** The dive cabinet's screen. */
import { svg } from 'lit';
import './cabinet.css';

/** A diver sinks from the submarine toward a chest. */
export const screen = svg`
  <linearGradient id="water" x2="0" y2="1">
    <stop stop-color="#37c3e8" /><stop offset=".45" stop-color="#1163a8" /><stop offset="1" stop-color="#071a45" />
  </linearGradient>
  <rect width="200" height="150" fill="url(#water)" />
  <path d="M30 0h18l34 150H44zM104 0h12l44 150h-26zM160 0h9l31 90v34z" fill="#fff" opacity=".07" />
  <g class="bob">
    <path d="M58 16V7h8" fill="none" stroke="#e39b00" stroke-width="3" stroke-linecap="round" />
    <rect x="48" y="13" width="20" height="12" rx="4" fill="#ffc21f" />
    <path d="M16 23l14 9-14 10z" fill="#e39b00" />
    <rect x="24" y="20" width="68" height="25" rx="12.5" fill="#ffd23f" />
    <g fill="#0b4f8c" stroke="#fff3c2" stroke-width="1.5">
      <circle cx="44" cy="32" r="4.5" /><circle cx="59" cy="32" r="4.5" /><circle cx="74" cy="32" r="4.5" />
    </g>
  </g>
  <g transform="translate(116 78) rotate(38)"><g class="bob late">
    <path d="M-8-2l-14-4M-8 3l-14 4M6 3l10 8" stroke="#ff5d8f" stroke-width="5" stroke-linecap="round" />
    <path d="M-21-6l-11-6 1 9zM-21 7l-11-2 3 9z" fill="#ffd23f" />
    <rect x="-10" y="-11" width="17" height="7" rx="3.5" fill="#dfe7f5" />
    <rect x="-12" y="-5" width="24" height="11" rx="5.5" fill="#ff5d8f" />
    <circle cx="17" cy="-1" r="8" fill="#ffd23f" /><circle cx="19" cy="0" r="4.5" fill="#bff0ff" />
  </g></g>
  <g fill="none" stroke="#d8f6ff">
    <circle class="rise" cx="136" cy="74" r="2.5" /><circle class="rise late" cx="141" cy="70" r="1.6" />
    <circle class="rise late" cx="34" cy="118" r="2" />
  </g>
  <path d="M22 142q-7-12 0-20t0-20M32 142q6-9 0-16t1-12M186 140q-6-10 0-18t-1-14" fill="none" stroke="#1fae7c" stroke-width="3.5" stroke-linecap="round" />
  <path d="M0 138q40-9 85 0t115-4v16H0z" fill="#040f2d" />
  <circle class="pulse" cx="150" cy="124" r="22" fill="#ffd23f" opacity=".16" />
  <path d="M137 124q5-9 13-7 9-3 13 7z" fill="#ffe98a" />
  <rect x="135" y="123" width="30" height="15" rx="2" fill="#9a5420" />
  <path d="M141 123v15M159 123v15M150 126v5" stroke="#ffd23f" stroke-width="2.5" />`;
