/** What the arcade says in the cabinet: on the cards over the maze, and in a line above the score. */
import { formatNumber, type Lang } from '@fliperama/common';
import { renderShare } from '@fliperama/element-kit/records';
import { scoreAt, type Challenge } from '@fliperama/pacman-dfa/challenge';
import {
  describeDaily,
  describeSetup,
  describeVerdict,
} from '@fliperama/pacman-dfa/internal/scores';
import { scoreWords } from '@fliperama/pacman-dfa/internal/words';
import { html, nothing } from 'lit';
import { arcadeWords, pageWords } from '../../words/index.ts';
import type { LiveSession } from '../live-game.ts';
import { button } from '../views.ts';
import type { CardParts } from './hooks.ts';
import type { ArcadeState } from './state.ts';

/** During a daily, whether it counts; during a challenge, who is ahead. */
export function renderBanner(arcade: ArcadeState, lang: Lang): unknown {
  const { day, challenge, keeper } = arcade;
  const session = arcade.host.session();
  const say = arcadeWords[lang];
  if (!session || !(day || challenge)) return nothing;
  if (!challenge) {
    const counts = session.mode === 'title' ? arcade.isToday && !arcade.todaysTry : keeper.record;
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

/** The card before or after a game. A pause's and a replay's stay as they are. */
export function renderCard(arcade: ArcadeState, lang: Lang, usual: CardParts): CardParts {
  const session = arcade.host.session();
  if (!session || session.mode === 'paused' || session.choice.replay) return usual;
  const { challenge, day } = arcade;
  let card = {
    ...usual,
    below:
      html`${renderMenu(arcade, lang)}${usual.below}${renderChampions(arcade, lang)}` as unknown,
  };
  if (challenge) card = challengeCard(arcade, challenge, lang, usual);
  else if (day) card = dailyCard(arcade, lang, usual);
  return session.mode === 'over' && !session.demo ? endCard(arcade, session, lang, card) : card;
}

function challengeCard(
  arcade: ArcadeState,
  challenge: Challenge,
  lang: Lang,
  usual: CardParts,
): CardParts {
  const { element, controls, fail } = arcade.host;
  const { replay, level } = challenge;
  const say = arcadeWords[lang];
  const result = pageWords[lang].result(formatNumber(replay.score, lang), level);
  const watch = (): void => void arcade.watch(element.challenge ?? '').catch(fail);
  const leave = (): void => {
    controls().quit();
    arcade.switchTo({});
  };
  return {
    title: scoreWords[lang].challenge,
    text: html`${say.theirs(result)}<small>${describeSetup(replay.setup, lang)}</small>`,
    play: usual.play,
    other: nothing,
    below: html`<div class="row minor">
      ${button(say.watchTheirs, watch)} ${button(pageWords[lang].newGame, leave)}
    </div>`,
  };
}

function dailyCard(arcade: ArcadeState, lang: Lang, usual: CardParts): CardParts {
  const { todaysTry, streak, isToday } = arcade;
  const say = scoreWords[lang];
  const page = arcade.host.element.challengeUrl?.replace(/[?#].*|$/, '?daily');
  const result =
    todaysTry && renderShare({ lang, text: describeDaily(todaysTry, streak, lang), page });
  const open = html`${say.oneTry}<small ?hidden=${streak === 0}>${say.streak(streak)}</small>`;
  const closed = todaysTry ? say.played(formatNumber(todaysTry.score ?? 0, lang)) : say.practice;
  const counts = isToday && !todaysTry;
  return {
    title: arcadeWords[lang].daily,
    text: counts ? open : closed,
    play: counts ? usual.play : arcadeWords[lang].practise,
    other: nothing,
    below: html`${result}${renderMenu(arcade, lang)}`,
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
  const verdict = challenge && describeVerdict(score, challenge.replay.score, lang);
  const best = keeper.record && keeper.best > 0 && score > keeper.best && say.newBest;
  const news = [verdict, best].map((line) => (line ? html`<strong>${line}</strong>` : nothing));
  const ended = { ...card, title: pageWords[lang].gameOver, text: html`${result}${news}` };
  // Today's moves would spoil the daily, so its result goes without them.
  if (day && arcade.isToday) return ended;
  if (!code) return { ...ended, other: button(pageWords[lang].dare, host.controls().share) };
  const text = say.dare(result, describeSetup(session.choice.setup, lang));
  const page = host.element.challengeUrl;
  const other = button(pageWords[lang].newGame, host.controls().quit);
  return { ...ended, other, below: renderShare({ lang, text, code, page }) };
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
          @click=${() => arcade.switchTo(kind)}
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
