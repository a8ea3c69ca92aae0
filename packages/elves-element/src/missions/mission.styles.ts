/** The look of one mission. */
import { css } from 'lit';

/** The briefing, the meters, the marks on the field, the orders and the result. */
export const missionStyles = css`
  .briefing,
  .mission,
  .stage,
  .orders,
  .orders fieldset,
  .result {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    align-content: start;
    gap: 6px;
  }
  .top,
  .meters,
  .hint {
    scroll-margin: 12px;
  }
  .scene .field {
    scroll-margin-top: 56px;
  }
  .briefing h2 {
    flex: 1 1 0;
    font-size: 1.2em;
    line-height: 1.2;
  }
  .briefing .stars {
    font-size: 20px;
  }
  .story {
    font-style: italic;
  }
  .note {
    padding: 6px 10px;
    border-inline-start: 4px solid var(--accent);
    border-radius: 4px;
    background: color-mix(in srgb, var(--accent) 12%, transparent);
  }
  .hint span {
    flex: 1 1 12em;
  }
  .meters {
    display: flex;
    gap: 10px;
    font-size: clamp(11px, 3.2cqi, 14px);
    font-variant-numeric: tabular-nums;
  }
  .meter {
    display: flex;
    flex: 1 1 auto;
    flex-wrap: wrap;
    justify-content: space-between;
    align-content: space-between;
    gap: 2px 4px;
  }
  .gauge {
    position: relative;
    flex-basis: 100%;
    height: 10px;
    overflow: hidden;
    border-radius: 5px;
    background: var(--border);
  }
  .gauge .bar {
    position: absolute;
    inset: 0;
    width: 100%;
    height: 100%;
    border-radius: 0;
    background: none;
  }
  .gauge .bar:first-child {
    opacity: 0.45;
  }
  .gauge rect {
    transition: width 0.2s;
  }
  .used {
    fill: var(--accent);
  }
  .passed,
  .loses {
    color: var(--bad);
    font-weight: 700;
  }
  span.loses::before {
    content: '✗ ';
  }
  .scene {
    position: relative;
  }
  .scene .sky {
    height: clamp(52px, 12cqi, 150px);
  }
  .scene .side {
    font-size: clamp(11px, 1.6cqi, 13px);
  }
  .scene .caption {
    min-height: 3.2em;
    padding-block: 2px;
    align-content: center;
    line-height: 1.3;
  }
  .scene .side.side .unit {
    width: 33.3%;
  }
  .scene .ground {
    gap: 3cqi;
    padding-bottom: 8px;
  }
  /* An elf's quiver stands in place of its life, which matters only as the skull tells it. */
  .scene .army .tag {
    font-size: 0;
  }
  .scene .army .tag b {
    font-size: clamp(11px, 1.6cqi, 13px);
  }
  .scene > button {
    position: absolute;
    top: 6px;
    left: 50%;
    translate: -50%;
  }
  .scene > button:enabled:active {
    translate: -50% 1px;
  }
  .scene:has(> button, .banner) .sky p {
    visibility: hidden;
  }
  .quiver {
    display: flex;
    align-items: center;
    gap: 3px;
    padding: 1px 5px;
    border-radius: 1em;
    background: #0f2230;
    font-weight: 700;
  }
  .quiver svg {
    width: 0.85em;
    fill: none;
    stroke: currentColor;
    stroke-width: 1.4;
  }
  .quiver i {
    color: #ffd23f;
    font-style: normal;
  }
  .quiver.empty {
    color: #ff9db3;
  }
  .blow {
    position: absolute;
    top: -4px;
    right: max(0px, 50% - 48px);
    padding: 0.15em 0.4em;
    border-radius: 1em;
    background: #fff3d6;
    color: #201a40;
    font-weight: 700;
  }
  .blow.deadly {
    background: #c81e4a;
    color: #fff;
  }
  .pill.order-card {
    display: grid;
    grid-template-columns: auto 1fr;
    align-content: center;
    gap: 0 8px;
    padding: 3px 8px;
    border-radius: 12px;
    line-height: 1.25;
  }
  .order-card .muted {
    font-weight: 400;
  }
  .order-card input {
    grid-row: span 2;
  }
  .order-card .muted > span {
    margin-inline-end: 0.4em;
    white-space: nowrap;
  }
  .order-card.refused {
    border-style: dashed;
    color: var(--muted);
    cursor: default;
  }
  .orders .primary {
    min-height: 46px;
  }
  .tools button,
  .result > .row button {
    flex-grow: 1;
  }
  .tools button {
    padding-inline: 6px;
    font-size: 0.875em;
  }
  .result {
    gap: 8px;
  }
  .plan {
    display: flex;
    flex-wrap: wrap;
    gap: 0 1em;
    margin: 0;
    padding: 0;
    font-size: 0.875em;
    list-style-position: inside;
  }
  .banner {
    position: absolute;
    top: 0;
    display: flex;
    justify-content: center;
    align-items: center;
    gap: 12px;
    width: 100%;
    height: clamp(52px, 12cqi, 150px);
    border-radius: calc(var(--radius) * 0.7) calc(var(--radius) * 0.7) 0 0;
    background: #120e33b3;
    color: #ffd23f;
    font-size: clamp(22px, 4.5cqi, 44px);
  }
  .banner.lost {
    color: #ff9db3;
  }
  .banner .stars {
    font-size: 1.4em;
  }
  .banner b,
  .banner .earned {
    animation: pop 0.45s backwards;
  }
  .banner .earned:nth-child(1) {
    animation-delay: 0.25s;
  }
  .banner .earned:nth-child(2) {
    animation-delay: 0.5s;
  }
  .banner .earned:nth-child(3) {
    animation-delay: 0.75s;
  }
  @keyframes pop {
    from {
      scale: 0;
    }
    60% {
      scale: 1.4;
    }
  }
  @container (max-width: 520px) {
    .briefing p {
      font-size: 0.875em;
      line-height: 1.35;
    }
    .scene .art {
      width: min(100%, 46px);
    }
    .quiver {
      gap: 2px;
      padding-inline: 3px;
      letter-spacing: -0.04em;
    }
    .scene .ground {
      grid-template-columns: 1fr 1fr;
      gap: 2cqi;
    }
  }
  @container (min-width: 760px) {
    .mission {
      grid-template-columns: minmax(0, 3fr) minmax(0, 2fr);
      gap: 14px;
    }
    .pill.order-card {
      min-height: 52px;
    }
  }
`;
