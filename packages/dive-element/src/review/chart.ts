/** The expected score through a game: luck moves it either way, and a mistake pulls it down. */
import type { Lang } from '@fliperama/common';
import { pointsText } from '@fliperama/dive-core/internal';
import type { Review, Swing } from '@fliperama/dive-core/solver';
import { html, svg, type TemplateResult } from 'lit';
import { reviewWords } from '../words/index.ts';

/** In pixels. Widths are percentages, so that text keeps its size on any screen. */
const HEIGHT = 190;
const TOP = 12;
const BOTTOM = 166;
const MOST_TURN_LABELS = 8;

/** A line through every swing, with a cross at each mistake. The tables beside it say the same. */
export function renderChart({ atStart, swings, score }: Review, lang: Lang): TemplateResult {
  const say = reviewWords[lang];
  const values = [atStart, ...swings.map(({ expectedScore }) => expectedScore)];
  const low = Math.min(...values);
  const high = Math.max(...values);
  const grid = [1, 2, 5, 10].find((size) => high - low <= 4 * size) ?? 20;
  const floor = grid * Math.floor(low / grid);
  const rungs = Math.max(1, Math.ceil((high - floor) / grid));
  const x = (index: number): string => `${9 + (88 * index) / Math.max(1, swings.length)}%`;
  const y = (value: number): number => BOTTOM - ((BOTTOM - TOP) * (value - floor)) / (rungs * grid);
  const level = (value: number, name: string): TemplateResult =>
    svg`<line class=${name} x1="9%" x2="97%" y1=${y(value)} y2=${y(value)} />`;
  const turnStep = Math.ceil((swings.at(-1)?.turn ?? 1) / MOST_TURN_LABELS);

  const segment = (
    { cause, change, expectedScore, turn }: Swing,
    index: number,
  ): TemplateResult => {
    const labelled = turn !== swings[index - 1]?.turn && (turn - 1) % turnStep === 0;
    return svg`<line class=${cause === 'mistake' ? 'mistake' : 'luck'}
      x1=${x(index)} x2=${x(index + 1)} y1=${y(expectedScore - change)} y2=${y(expectedScore)}
    /><text x=${x(index + 0.5)} y=${HEIGHT - 4}>${labelled ? turn : ''}</text>`;
  };
  const cross = ({ cause, change, expectedScore, turn }: Swing, index: number): unknown =>
    cause === 'mistake'
      ? svg`<svg x=${x(index + 1)} y=${y(expectedScore)}>
          <title>${say.turn} ${turn}: ${pointsText(change, lang, true)}</title>
          <circle r="7" /><path d="M-3-3l6 6m0-6l-6 6" />
        </svg>`
      : '';

  const summary = `${say.chart}: ${pointsText(atStart, lang)} → ${pointsText(score, lang)}`;
  return html`<figure>
    <figcaption class="muted">${say.chart}</figcaption>
    <svg part="chart" role="img" aria-label=${summary} width="100%" height=${HEIGHT}>
      ${Array.from(
        { length: rungs + 1 },
        (_, rung) => svg`${level(floor + rung * grid, 'rung')}
          <text x="4%" y=${y(floor + rung * grid) + 4}>${floor + rung * grid}</text>`,
      )}
      ${level(atStart, 'start')}${swings.map(segment)}${swings.map(cross)}
    </svg>
  </figure>`;
}
