/** One mission: its story, its goal as meters, the field, and the orders with what each would do. */
import type { Lang } from '@fliperama/common';
import type { Dwarf, Elf } from '@fliperama/elf-army';
import {
  describeHint,
  describeScore,
  describeStars,
  effectsOf,
  fatalArrow,
  metersOf,
  missionWords,
  orderLabel,
  starsEarned,
} from '@fliperama/elf-army/internal/missions';
import {
  describeGoal,
  orders,
  playOrder,
  storyOf,
  type Battle,
  type Order,
} from '@fliperama/elf-army/missions';
import { html, nothing, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import { bar } from '../art.ts';
import { narrate } from '../battle-view.ts';
import { button } from '../controls.ts';
import { frontOf, renderField } from '../field-view.ts';
import { renderReport } from '../report-view.ts';
import { renderUnits } from '../units-view.ts';
import { words as battleWords } from '../words/index.ts';
import { forcesOf } from './play.ts';
import { renderBanner, renderResult } from './result-view.ts';
import { renderStars, type MissionScene } from './scene.ts';
import { words } from './words/index.ts';

const ARROW = html`<svg viewBox="0 0 12 12"><path d="m1 11 10-10M6 1h5v5M1 8h3v3" /></svg>`;

/** The whole screen. Nothing tells a wave's result before its arrows have. */
export function renderMission(scene: MissionScene): TemplateResult {
  const { lang, play, attempt } = scene;
  const { battle, course } = attempt;
  const { showing } = play.playback;
  const told = showing ? (course.at(-2) as Battle) : battle;
  const next = showing || battle.end ? undefined : playOrder(battle, play.picked);
  const totals = (showing && play.flown) || battle.totals;
  return html`${renderBriefing(scene)}
    <div class="mission">
      <div class="stage">
        ${renderMeters({ ...battle, totals }, next, lang)}
        <div class="scene">
          ${renderBattlefield(scene, next)}${told.end ? renderBanner(scene) : nothing}${showing ? button('skip', battleWords[lang].skip, () => play.playback.skip()) : nothing}
        </div>
      </div>
      ${told.end ? renderResult(scene) : renderOrders(scene, told)}
    </div>
    ${renderPlan(scene)}
    <details class="panel">
      <summary>${words[lang].details}</summary>
      ${told.report ? renderReport(told.report, told.plan.length, Infinity, play.pager, lang) : nothing}
      ${renderUnits(forcesOf(told), told.plan.length, play.pager, lang)}
    </details>`;
}

function renderBriefing({ lang, attempt, play, records, go }: MissionScene): TemplateResult {
  const say = { ...missionWords[lang], ...words[lang] };
  const { mission } = attempt;
  const { title, story } = storyOf(mission, lang);
  const notes = [
    play.replay ? say.replay : mission.day && (attempt.isDailyTry ? say.oneTry : say.practice),
    play.rival && say.toBeat(describeScore(play.rival, lang)),
  ];
  return html`<div class="briefing top">
    <div class="row">
      <button
        type="button"
        part="button"
        aria-label=${say.missions}
        title=${say.missions}
        @click=${go.map}
      >
        ←
      </button>
      <h2>${mission.day ? '' : `${mission.id}. `}${title}</h2>
      ${mission.day ? nothing : renderStars(starsEarned(records, mission), lang)}
    </div>
    <p class="story">${story}</p>
    <p>
      <b>${describeGoal(mission.goal, lang)}</b>
      <span class="muted">${say.threeStars(describeStars(mission, lang).at(-1) ?? '')}</span>
    </p>
    ${notes.map((note) => (note ? html`<p class="note">${note}</p>` : nothing))}
  </div>`;
}

/** Each part of the goal, with a paler bar for what the picked order would add. */
function renderMeters(battle: Battle, next: Battle | undefined, lang: Lang): TemplateResult {
  const ahead = metersOf(next ?? battle);
  const meters = metersOf(battle).map(({ key, value, target }, index) => {
    const coming = ahead[index]?.value ?? value;
    const share = (count: number): number => (count > target ? 1 : count / (target || 1));
    const look = (count: number): string =>
      key === 'experience' ? (count < target ? 'middle' : 'high') : count > target ? 'low' : 'used';
    return html`<div class="meter ${look(value) === 'low' ? 'passed' : ''}">
      <span>${missionWords[lang].meters[key]}</span> <b>${value}/${target}</b>
      <span class="gauge"
        >${bar(share(coming), look(coming))}${bar(share(value), look(value))}</span
      >
    </div>`;
  });
  return html`<div class="meters" part="goal">${meters}</div>`;
}

/** The field, where each figure bears what the picked order would do to it. */
function renderBattlefield({ lang, play, attempt }: MissionScene, next?: Battle): TemplateResult {
  const { battle } = attempt;
  const { showing } = play.playback;
  const forces = forcesOf(battle);
  const mark = (unit: Elf | Dwarf): unknown => {
    if (!('arrows' in unit)) {
      const after = next?.horde.dwarves.find(({ name }) => name === unit.name) ?? unit;
      const loss = unit.life - after.life;
      return loss > 0
        ? html`<span class="blow ${after.alive ? '' : 'deadly'}">−${loss}</span>`
        : nothing;
    }
    const spent = unit.arrows - (next?.army.find(unit.name) ?? unit).arrows;
    const fatal = fatalArrow(unit);
    return html`<span class="quiver ${unit.arrows > 0 ? '' : 'empty'}"
        >${ARROW}${unit.arrows}${spent > 0 ? html`<i>−${spent}</i>` : nothing}</span
      >
      ${fatal ? html`<span class="blow deadly">☠&#xfe0e;${fatal}</span>` : nothing}`;
  };
  const caption = showing?.shot
    ? narrate(showing.shot, lang)
    : next
      ? missionWords[lang].orderRules[play.picked]
      : battle.report && battleWords[lang].outcome(battle.report);
  return renderField(
    showing ?? { forces, front: frontOf(forces) },
    (next ?? battle).report,
    caption ?? '',
    lang,
    mark,
  );
}

/** The five orders for the wave after `told`, and the buttons. While arrows fly, they show the one given. */
function renderOrders({ lang, play, attempt, sound }: MissionScene, told: Battle): TemplateResult {
  const say = { ...battleWords[lang], ...missionWords[lang] };
  const { playback, hint, replay } = play;
  const flying = !!playback.showing;
  const waves = attempt.battle.plan.length;
  const picked = flying ? attempt.battle.plan.at(-1) : play.picked;
  const card = (order: Order): TemplateResult => {
    const effects = effectsOf(told, order, lang);
    const said = effects?.map(
      ({ text, loses }) => html`<span class=${loses ? 'loses' : ''}>${text}</span> `,
    );
    return html`<label class="pill order-card ${effects ? '' : 'refused'}">
      <input
        type="radio"
        name="order"
        .checked=${live(order === picked)}
        ?disabled=${!effects || !!replay}
        @change=${() => play.pick(order)}
      />
      <b>${orderLabel(order, lang)}</b>
      <span class="muted">${said ?? say.unbalanced}</span>
    </label>`;
  };
  const send = (event: Event): void => {
    event.preventDefault();
    if (!flying) play.attack();
  };
  const frail = told.army.elves.flatMap((elf) => {
    const fatal = fatalArrow(elf);
    return fatal ? `${elf.name} ${say.fatalArrow(fatal)}.` : [];
  });
  const back = hint && 'lostAfter' in hint ? hint.lostAfter : undefined;
  const help = html`${button('hint', say.actions.hint, () => play.askHint(), !flying)}
  ${button('undo', say.actions.undo, () => play.undoTo(waves - 1), waves > 0)}
  ${button('reset', say.actions.retry, () => play.undoTo(0), waves > 0)}`;
  return html`<form class="orders" @submit=${send}>
    <fieldset part="strategies">
      <legend class="visually-hidden">${say.wave(told.plan.length + 1)}</legend>
      ${orders.map(card)}
    </fieldset>
    <button
      class="primary"
      part="button attack"
      aria-disabled=${flying ? 'true' : 'false'}
      data-first
    >
      ${words[lang].send(told.plan.length + 1)}
    </button>
    ${
      hint
        ? html`<p class="hint note row">
            <span>${describeHint(hint, lang)}</span>
            ${back ? button('undo', say.actions.backTo(back), () => play.undoTo(back - 1)) : nothing}
          </p>`
        : nothing
    }
    <div class="row tools">${attempt.isDailyTry || replay ? nothing : help} ${sound}</div>
    ${frail.length > 0 ? html`<p class="muted">☠&#xfe0e; ${frail.join(' ')}</p>` : nothing}
  </form>`;
}

/** The orders given so far. Once the battle is lost, the one that lost it stands out. */
function renderPlan({ lang, attempt, play }: MissionScene): unknown {
  const { plan, end } = attempt.battle;
  if (plan.length === 0) return nothing;
  const lostAfter = end && !play.playback.showing ? attempt.verdict.lostAfter : undefined;
  return html`<ol class="plan" aria-label=${words[lang].plan}>
    ${plan.map((order, at) => html`<li class=${at + 1 === lostAfter ? 'loses' : ''}>${orderLabel(order, lang)}</li>`)}
  </ol>`;
}
