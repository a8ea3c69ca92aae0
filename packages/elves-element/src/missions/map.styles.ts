/** The look of the missions' map. Like the battlefield, it lies at dusk in any colour scheme. */
import { missions } from '@fliperama/elf-army/missions';
import { css, unsafeCSS, type CSSResult } from 'lit';

/** How many stops stand in a row, in a narrow element and in a wide one. */
export const TRAILS = { narrow: 3, wide: 6 };

/** Where a stop stands, counted from 0. Every second row runs from right to left. */
export function placeOnTrail(index: number, columns: number): { row: number; column: number } {
  const row = Math.floor(index / columns);
  const along = index % columns;
  return { row, column: row % 2 === 0 ? along : columns - 1 - along };
}

function stopRules(columns: number): CSSResult {
  const rules = missions.map((_, index) => {
    const { row, column } = placeOnTrail(index, columns);
    return `.trail li:nth-child(${index + 1}){grid-area:${row + 1}/${column + 1}}`;
  });
  return unsafeCSS(rules.join(''));
}

/** The trail, its stops, the stars, and the panels below. */
export const mapStyles = css`
  /* A link that is refused opens the map, which is taller than a phone. */
  .frame:has(.field.map) > .error {
    order: 0;
  }
  .map h2 {
    position: relative;
    padding-inline: 6px;
    font-size: clamp(1.2em, 3.4cqi, 1.8em);
    text-shadow: 0 2px 0 #120e33;
  }
  .map .caption {
    min-height: 0;
  }
  .trail {
    position: relative;
    background:
      radial-gradient(60% 60% at 50% 55%, #ffe9a81f, transparent),
      linear-gradient(#16343f, #1f5245 60%, #173f39);
  }
  .trail > svg {
    position: absolute;
    inset: 0;
    width: 100%;
    height: 100%;
  }
  .trail > svg path {
    fill: none;
    stroke: #e8c98a99;
    stroke-width: 5;
    stroke-dasharray: 0 11;
    vector-effect: non-scaling-stroke;
  }
  .trail > .wide {
    display: none;
  }
  .trail ol {
    display: grid;
    grid-auto-columns: minmax(0, 1fr);
    grid-auto-rows: 116px;
    margin: 0;
    padding: 0;
    list-style: none;
  }
  .trail li {
    padding: 0;
  }
  ${stopRules(TRAILS.narrow)}
  .trail button {
    position: relative;
    display: grid;
    justify-items: center;
    align-content: start;
    gap: 2px;
    width: 100%;
    height: 100%;
    padding: 12px 8px 0;
    border: 0;
    background: none;
    font-size: 12px;
    line-height: 1.15;
    outline-color: #ffd23f;
    outline-offset: -3px;
  }
  .trail b {
    display: grid;
    place-items: center;
    width: 46px;
    height: 46px;
    border: 3px solid #6f9a8f;
    border-radius: 50%;
    background: #0f2230;
    box-shadow: 0 3px 0 #0006;
    font-size: 20px;
    transition: scale 0.15s;
  }
  .trail button:hover b {
    scale: 1.12;
  }
  .trail .won b {
    border-color: #b6f5c6;
    background: #1b7440;
  }
  .trail [aria-current] b {
    border-color: #fff3d6;
    background: #ffd23f;
    color: #201a40;
    animation: beckon 1.6s 3;
  }
  @keyframes beckon {
    from {
      box-shadow: 0 0 0 0 #ffd23f;
    }
    to {
      box-shadow: 0 0 0 16px #ffd23f00;
    }
  }
  .walker,
  .king {
    position: absolute;
    top: 10px;
    width: 42px;
  }
  .walker {
    right: calc(50% + 18px);
  }
  .king {
    left: calc(50% + 18px);
    --tunic: #b5413f;
    --beard: #f0c75e;
  }
  .stars {
    display: inline-flex;
    vertical-align: -0.15em;
    font-size: 16px;
  }
  .stars svg {
    width: 1em;
    height: 1em;
    fill: none;
    stroke: currentColor;
    opacity: 0.45;
  }
  .stars .earned {
    fill: #ffd23f;
    stroke: #b87800;
    opacity: 1;
  }
  .panel.daily {
    padding-block: 8px;
    line-height: 1.25;
  }
  .daily > div {
    flex: 1 1 8em;
  }
  .daily b {
    white-space: nowrap;
  }
  summary {
    padding-block: 4px;
    font-weight: 600;
    cursor: pointer;
  }
  details[open] > summary,
  .records h3 {
    margin-block: 4px 8px;
  }
  details.panel {
    padding-block: 8px;
  }
  .records .best-scores li::before {
    content: none;
  }
  .records .muted {
    font-weight: 400;
    white-space: nowrap;
  }
  @container (max-width: 520px) {
    .records time {
      display: none;
    }
  }
  @container (min-width: 640px) {
    ${stopRules(TRAILS.wide)}
    .trail > .narrow {
      display: none;
    }
    .trail > .wide {
      display: block;
    }
    .trail ol {
      grid-auto-rows: 140px;
    }
    .trail button {
      padding: 19px 20px 0;
      font-size: 14px;
    }
    .walker,
    .king {
      width: 52px;
    }
  }
`;
