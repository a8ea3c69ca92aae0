/** The battlefield's look. It is dusk there whatever the page's colour scheme. */
import { elfKinds } from '@fliperama/elf-army/internal';
import { css, unsafeCSS } from 'lit';

const kindRules = Object.entries(elfKinds).map(
  ([name, { page }]) =>
    `.${name}-elf{--cloak:var(--fliperama-${name}-elf,${page.cloak});--skin:${page.skin}}`,
);

/** The scene, the figures and the arrows. */
export const fieldStyles = css`
  .field {
    position: relative;
    overflow: hidden;
    border-radius: calc(var(--radius) * 0.7);
    background: #16343f;
    color: #fff;
    direction: ltr;
  }
  svg {
    stroke-linecap: round;
    stroke-linejoin: round;
  }
  .sky {
    position: relative;
    display: flex;
    justify-content: space-between;
    align-items: start;
    gap: 8px;
    height: clamp(84px, 15cqi, 190px);
    padding: 8px;
    background: linear-gradient(#1b1550, #5b2d82 40%, #d9627a 68%, #ffb067 88%);
  }
  .forest {
    position: absolute;
    inset: 0;
    width: 100%;
    height: calc(100% + 1px);
  }
  .sky p {
    position: relative;
    padding: 2px 10px;
    border-radius: 12px;
    background: #120e33;
    font-size: clamp(11px, 2cqi, 14px);
    font-weight: 600;
  }
  .ground {
    display: grid;
    grid-template-columns: 1fr 1fr;
    gap: 7cqi;
    min-height: 110px;
    padding: 4px 1.5cqi 12px;
    background:
      radial-gradient(40% 60% at 50% 55%, #ffe9a81f, transparent),
      linear-gradient(#16343f, #1f5245 60%, #173f39);
  }
  .side {
    display: flex;
    flex-wrap: wrap;
    justify-content: center;
    align-content: center;
    gap: 6px 0;
    min-width: 0;
    font-size: clamp(10px, 1.6cqi, 13px);
  }
  .side > p {
    width: 100%;
    text-align: center;
  }
  .unit {
    position: relative;
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    justify-items: center;
    align-content: start;
    gap: 2px;
    width: 33.3%;
    line-height: 1.2;
  }
  .active {
    border-radius: 10px;
    background: #ffffff1c;
    box-shadow: inset 0 0 0 1px #ffd23f;
  }
  .art {
    width: min(100%, 66px);
    overflow: visible;
  }
  .unit .bar {
    width: min(78%, 64px);
    background: #0008;
  }
  .tag {
    display: flex;
    flex-direction: column;
    align-items: center;
    max-width: 96%;
    white-space: nowrap;
  }
  .tag b {
    max-width: 100%;
    overflow: hidden;
    text-overflow: ellipsis;
  }
  .turn {
    position: absolute;
    top: -6px;
    left: max(0px, 50% - 48px);
    min-width: 1.5em;
    padding: 0.15em 0.3em;
    border-radius: 1em;
    background: #ffd23f;
    color: #201a40;
    font-weight: 700;
    text-align: center;
  }
  ${unsafeCSS(kindRules.join(''))}
  .cloak {
    fill: var(--cloak);
  }
  .sleeve {
    stroke: color-mix(in srgb, var(--cloak) 75%, #000);
  }
  .skin {
    fill: var(--skin);
  }
  .beard {
    fill: var(--beard, #e2702b);
  }
  .tunic {
    fill: var(--tunic, #3f6fb5);
  }
  .dwarf:nth-child(4n + 2) {
    --beard: #f0c75e;
    --tunic: #b5413f;
  }
  .dwarf:nth-child(4n + 3) {
    --beard: #6b4226;
    --tunic: #c98a2b;
  }
  .dwarf:nth-child(4n) {
    --beard: #e8e8f0;
    --tunic: #7a5a8c;
  }
  .body {
    transform-origin: 32px 44px;
  }
  .resting .body {
    opacity: 0.55;
  }
  .fallen .body {
    transform: translate(5px, 10px) rotate(-85deg) scale(0.8);
    opacity: 0.55;
    filter: grayscale(0.8);
    transition: 0.4s 0.25s;
  }
  .dwarf.fallen .body {
    transform: translate(-3px, 8px) rotate(85deg) scale(0.8);
  }
  .unit rect {
    transition:
      width 0.2s 0.2s,
      fill 0.2s 0.2s;
  }
  .caption {
    padding: 8px 12px;
    background: #0f2230;
    font-size: clamp(13px, 2cqi, 16px);
    text-align: center;
  }
  .air {
    position: absolute;
    inset: 0;
    pointer-events: none;
  }
  .air i {
    position: absolute;
    top: -4px;
    left: -14px;
    width: 28px;
    height: 8px;
    background: linear-gradient(90deg, var(--cloak) 30%, #fff3d6 30%);
    clip-path: polygon(
      0 0,
      25% 38%,
      78% 38%,
      75% 0,
      100% 50%,
      75% 100%,
      78% 62%,
      25% 62%,
      0 100%,
      8% 50%
    );
    opacity: 0;
  }
  @container (min-width: 640px) {
    .unit {
      width: 20%;
    }
    .horde:not(:has(:nth-child(7 of .unit))) .unit {
      width: 28%;
    }
  }
  @container (max-width: 520px) {
    .caption {
      display: grid;
      align-items: center;
      min-height: 4.2em;
    }
    .turn {
      top: -4px;
      left: -2px;
    }
  }
`;
