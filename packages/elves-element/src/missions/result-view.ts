/** The end of a mission: its stars or the wave that lost it, the ways on, and what to send to a friend. */
import { streakOf } from '@fliperama/common/records';
import { renderShare } from '@fliperama/element-kit/records';
import {
  MOST_STARS,
  describeEnding,
  describeRivalry,
  describeScore,
  missionAfter,
  missionWords,
  writeResult,
} from '@fliperama/elf-army/internal/missions';
import { writeMissionChallenge } from '@fliperama/elf-army/missions';
import { html, nothing, type TemplateResult } from 'lit';
import { renderStars, type MissionScene } from './scene.ts';
import { words } from './words/index.ts';

type Way = readonly [label: string, take: () => void];

/** What stands over the field. */
export function renderBanner({ lang, attempt }: MissionScene): TemplateResult {
  const { won, stars } = attempt.verdict;
  return html`<div class="banner ${won ? '' : 'lost'}">
    <b>${won ? words[lang].victory : words[lang].defeat}</b>
    ${won ? renderStars(stars, lang) : nothing}
  </div>`;
}

/** What stands in place of the orders. */
export function renderResult(scene: MissionScene): TemplateResult {
  const { lang, attempt, play } = scene;
  const [how, ...more] = describeEnding(attempt.mission, attempt.battle, lang);
  const ways = waysOn(scene).map(
    ([label, take], at) =>
      html`<button
        type="button"
        part="button"
        class=${at === 0 ? 'primary' : ''}
        ?data-first=${at === 0}
        @click=${take}
      >
        ${label}
      </button>`,
  );
  return html`<div class="panel result" part="result">
    <h2>${how}</h2>
    <p>${more}</p>
    <p class="muted">${describeScore(attempt, lang)}</p>
    ${play.rival && !play.replay ? html`<p class="note">${describeRivalry(attempt, play.rival, lang)}</p>` : nothing}
    <div class="row">${ways}</div>
    ${renderSharing(scene)}
  </div>`;
}

/** What the player can do next, the likeliest first. */
function waysOn({ lang, attempt, play, go }: MissionScene): Way[] {
  const say = { ...missionWords[lang].actions, ...words[lang] };
  const { mission, battle } = attempt;
  const { rival } = play;
  const { won, stars, lostAfter = 1 } = attempt.verdict;
  const toMap: Way = [say.missions, go.map];
  const rivalCode = rival && writeMissionChallenge(rival.mission, rival.battle.plan);
  if (play.replay) {
    const again = (): void => (rivalCode ? go.challenge(rivalCode) : go.mission(mission));
    return [[say.playIt, again], toMap];
  }
  if (attempt.isDailyTry) return [toMap, [say.practise, () => play.practise()]];

  const ways: Way[] = [];
  const next = missionAfter(mission);
  const waves = battle.plan.length;
  if (won) ways.push(next ? [say.next, () => go.mission(next)] : toMap);
  if (!won && lostAfter > 1) ways.push([say.backTo(lostAfter), () => play.undoTo(lostAfter - 1)]);
  ways.push([say.retry, () => play.undoTo(0)]);
  if (waves > 1 && (won ? stars < MOST_STARS : lostAfter < waves))
    ways.push([say.undo, () => play.undoTo(waves - 1)]);
  if (rivalCode) ways.push([say.watchFriend, () => go.watch(rivalCode)]);
  return ways;
}

/** A daily's result goes without its orders, which would spoil it. */
function renderSharing({ lang, attempt, play, records, today, page }: MissionScene): unknown {
  if (play.replay) return nothing;
  const { mission, course, isDailyTry } = attempt;
  const text = writeResult(mission, course, lang, isDailyTry ? streakOf(records, today) : 0);
  if (isDailyTry) return renderShare({ lang, text, page });
  return html`<details>
    <summary>${words[lang].challengeFriend}</summary>
    ${renderShare({ lang, text, code: attempt.code, page })}
  </details>`;
}
