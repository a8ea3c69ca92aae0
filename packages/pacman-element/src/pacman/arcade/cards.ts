/** What the arcade says in the cabinet: on the cards over the maze, and in a line above the score. */
import { formatNumber, type Lang } from '@fliperama/common';
import { streakOf } from '@fliperama/common/records';
import { renderShare } from '@fliperama/element-kit/records';
import { scoreAt, type Challenge } from '@fliperama/pacman-dfa/challenge';
import {
  describeDaily,
  describeSetup,
  describeTry,
  describeVerdict,
} from '@fliperama/pacman-dfa/internal/scores';
import { scoreWords } from '@fliperama/pacman-dfa/internal/words';
import { html, nothing } from 'lit';
import { arcadeWords, pageWords } from '../../words/index.ts';
import type { LiveSession } from '../live-game.ts';
import { button } from '../views.ts';
import type { CardParts } from './hooks.ts';
import type { ArcadeState, Kind } from './state.ts';

/** During a daily, whether it counts; during a challenge, who is ahead. */
export function renderBanner(arcade: ArcadeState, lang: Lang): unknown {
  const { day, challenge, keeper } = arcade;
  const session = arcade.host.session();
  const say = arcadeWords[lang];
  if (!session || !(day || challenge)) return nothing;
  if (!challenge) {
    const counts = session.mode === 'title' ? arcade.isToday && !arcade.dayTry : keeper.record;
    const kind = counts ? say.scored : say.practice;
    return html`<p class="banner">${scoreWords[lang].dailyOf(day ?? '')} · ${kind}</p>`;
  }
  const { score, frame } = session.live.scene.now;
  const lead =
    score - (session.mode === 'over' ? challenge.replay.score : scoreAt(challenge, frame));
  const margin = formatNumber(Math.abs(lead), lang);
  return html`<p class="banner">
    ${scoreWords[lang].toBeat(formatNumber(challenge.replay.score, lang))}
    <b class=${lead < 0 ? 'behind' : 'ahead'} ?hidden=${lead === 0}>
      ${lead < 0 ? say.behind(margin) : say.ahead(margin)}
    </b>
  </p>`;
}

/** The card over the maze. A replay's stays as it is. */
export function renderCard(arcade: ArcadeState, lang: Lang, usual: CardParts): CardParts {
  const session = arcade.host.session();
  if (!session || session.choice.replay) return usual;
  const { challenge, day, keeper, host } = arcade;
  const say = arcadeWords[lang];
  if (session.mode === 'paused') {
    const giveUp = button(say.giveUp, () => void arcade.giveUp());
    return day && keeper.record ? { ...usual, other: giveUp } : usual;
  }
  let card = {
    ...usual,
    text: session.mode === 'title' && host.element.tour ? say.tour : usual.text,
    below:
      html`${renderMenu(arcade, lang)}${usual.below}${renderChampions(arcade, lang)}` as unknown,
  };
  if (challenge) card = challengeCard(arcade, challenge, lang, usual);
  else if (day) card = dailyCard(arcade, day, lang, usual);
  return session.mode === 'over' && !session.demo ? endCard(arcade, session, lang, card) : card;
}

function challengeCard(
  arcade: ArcadeState,
  challenge: Challenge,
  lang: Lang,
  usual: CardParts,
): CardParts {
  const { element, fail } = arcade.host;
  const { replay, level } = challenge;
  const say = arcadeWords[lang];
  const result = pageWords[lang].result(formatNumber(replay.score, lang), level);
  const watch = (): void => void arcade.watch(element.challenge ?? '').catch(fail);
  return {
    title: scoreWords[lang].challenge,
    text: html`${say.theirs(result)}<small>${describeSetup(replay.setup, lang)}</small>`,
    play: usual.play,
    other: nothing,
    below: html`<div class="row minor">
      ${button(say.watchTheirs, watch)}
      ${button(pageWords[lang].newGame, () => leaveFor(arcade, {}))}
    </div>`,
  };
}

function dailyCard(arcade: ArcadeState, day: string, lang: Lang, usual: CardParts): CardParts {
  const { dayTry, isToday } = arcade;
  const say = scoreWords[lang];
  const streak = streakOf(arcade.stored, day);
  const page = arcade.host.element.challengeUrl?.replace(/[?#].*|$/, '?daily');
  const result =
    dayTry?.score === undefined
      ? nothing
      : renderShare({ lang, text: describeDaily(dayTry, streak, lang), page });
  const open = html`${say.oneTry}<small ?hidden=${streak === 0}>${say.streak(streak)}</small>`;
  const counts = isToday && !dayTry;
  return {
    title: arcadeWords[lang].daily,
    text: counts ? open : describeTry(dayTry, lang),
    play: counts ? usual.play : arcadeWords[lang].practise,
    other: nothing,
    below: html`${result}${renderMenu(arcade, lang)}`,
    sharing: result !== nothing,
  };
}

function endCard(
  arcade: ArcadeState,
  session: LiveSession,
  lang: Lang,
  card: CardParts,
): CardParts {
  const { challenge, keeper, code, day, host } = arcade;
  const { score, level } = session.live.scene.now;
  const say = scoreWords[lang];
  const result = pageWords[lang].result(formatNumber(score, lang), level);
  const target = challenge?.replay.score;
  const verdict =
    target === undefined
      ? nothing
      : html`<strong class=${score < target ? 'behind' : 'ahead'}
          >${describeVerdict(score, target, lang)}</strong
        >`;
  const isBest = keeper.record && keeper.best > 0 && score > keeper.best;
  const best = isBest ? html`<strong class="ahead">${say.newBest}</strong>` : nothing;
  const ended = {
    ...card,
    title: pageWords[lang].gameOver,
    text: html`${result}${verdict}${best}`,
  };
  // Today's moves would spoil the daily, so its result goes without them.
  if (day && (arcade.isToday || keeper.record)) return ended;
  if (!code) return { ...ended, other: button(pageWords[lang].dare, host.controls().share) };
  const text = say.dare(result, describeSetup(session.choice.setup, lang));
  const page = host.element.challengeUrl;
  const other = button(pageWords[lang].newGame, host.controls().quit);
  return { ...ended, other, below: renderShare({ lang, text, code, page }), sharing: true };
}

/** The kinds of game. A page that keeps no records has chosen one for its visitors. */
function renderMenu(arcade: ArcadeState, lang: Lang): unknown {
  const { element } = arcade.host;
  if (!element.storageKey) return nothing;
  const say = scoreWords[lang];
  const chosen = arcade.day ? 'daily' : element.tour ? 'tour' : 'classic';
  const kinds = [
    ['classic', say.courses.full, { tour: false }],
    ['tour', say.courses.tour, { tour: true }],
    ['daily', say.daily, { daily: '' }],
  ] as const;
  return html`<div class="kinds" role="group" aria-label=${arcadeWords[lang].kind}>
    ${kinds.map(
      ([name, label, kind]) =>
        html`<button
          type="button"
          part="button"
          aria-pressed=${name === chosen}
          ?hidden=${name === 'tour' && element.refill}
          @click=${() => leaveFor(arcade, kind)}
        >
          ${label}
        </button>`,
    )}
  </div>`;
}

/** The switch for the best known ghosts, unless the page has chosen its own. */
function renderChampions(arcade: ArcadeState, lang: Lang): unknown {
  const { element } = arcade.host;
  const chosen = element.ghosts === 'champions';
  if (!element.storageKey || ((element.ghosts ?? '') !== '' && !chosen)) return nothing;
  const toggle = (): void => arcade.switchTo({ ghosts: chosen ? undefined : 'champions' });
  return html`<label class="row minor">
    <input type="checkbox" .checked=${chosen} @change=${toggle} />
    ${arcadeWords[lang].champions}
  </label>`;
}

/** Another kind of game has another card, so the button that asks for it cannot keep the focus. */
function leaveFor(arcade: ArcadeState, kind: Kind): void {
  arcade.host.controls().focus();
  arcade.switchTo(kind);
}
