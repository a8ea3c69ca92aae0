/** A person plays a mission: an order for each wave, with hints, undo and another go. */
import { problemsOf } from '@fliperama/common';
import { dayOf, streakOf } from '@fliperama/common/records';
import {
  Attempt,
  GAME,
  describeHint,
  describeRivalry,
  describeScore,
  effectsOf,
  missionAfter,
  missionWords,
  orderLabel,
  writeResult,
} from '@fliperama/elf-army/internal/missions';
import { orders, type Challenge, type Mission, type Order } from '@fliperama/elf-army/missions';
import { choose } from '../shell/choose.ts';
import type { Context } from '../shell/context.ts';
import { clip, pad } from '../shell/layout.ts';
import { orWarn, printChallenge, terminalRecords } from '../shell/records.ts';
import { paragraph, terminalSize } from '../shell/wrap.ts';
import { briefing, ending, lastWave, meters, sides } from './mission-view.ts';
import { playWords, reportWords } from './words/index.ts';

/** What stands around a choice's label. */
const CHOICE_MARGIN = 7;

/** An order, a request, or the number of waves to go back to. */
type Move = Order | 'hint' | 'next' | 'practise' | 'leave' | number;

interface Choice {
  readonly value: Move;
  readonly label: string;
  readonly disabled?: boolean;
}

/** Whether there is a person to ask. Only then is anything recorded. */
export function canPlay({ interactive, canDraw, json }: Context): boolean {
  return interactive && canDraw && !json;
}

/** Plays a mission and those after it, until the player leaves. */
export async function playMission(
  context: Context,
  mission: Mission,
  rival?: Challenge,
): Promise<void> {
  const say = missionWords[context.lang];
  const warn = (error: unknown): void => context.report('warning', problemsOf(error));
  const keeping = { records: terminalRecords(GAME), today: dayOf(new Date()), warn };
  const attempt = new Attempt(mission, keeping, rival);
  const notes = [
    ...(mission.day ? [attempt.isDailyTry ? say.oneTry : say.practice] : []),
    ...(rival ? [say.toBeat(describeScore(rival, context.lang))] : []),
  ];
  context.print(['', ...briefing(context, mission), ...notes.map(context.colors.cyan)].join('\n'));
  show(context, attempt, rival);

  let suggested: Move | undefined = mission.teaches;
  for (;;) {
    const move = await ask(context, attempt, suggested);
    if (move === 'leave') return;
    if (move === 'next') return playMission(context, missionAfter(mission) as Mission);
    if (move === 'hint') {
      const hint = attempt.hint();
      if (!hint) continue;
      context.print(
        paragraph(describeHint(hint, context.lang), '').map(context.colors.cyan).join('\n'),
      );
      suggested = 'order' in hint ? hint.order : hint.lostAfter - 1;
      continue;
    }
    if (move === 'practise') attempt.practise();
    else if (typeof move === 'number') attempt.undoTo(move);
    else attempt.play(move);
    suggested = attempt.battle.plan.at(-1);
    show(context, attempt, rival);
  }
}

function show(context: Context, attempt: Attempt, rival?: Challenge): void {
  const { lang } = context;
  const { mission, battle, course } = attempt;
  const top =
    battle.plan.length > 0 ? ['', ...lastWave(context, battle), ...meters(context, battle)] : [];
  context.print([...top, ...sides(context, mission, battle)].join('\n'));
  if (!battle.end) return;
  context.print(['', ...ending(context, mission, battle)].join('\n'));
  if (rival) {
    const plan = rival.battle.plan.map((order) => orderLabel(order, lang)).join(', ');
    context.print(context.colors.bold(describeRivalry(attempt, rival, lang)));
    if (battle.end === 'won')
      context.print(paragraph(`${playWords[lang].friendsPlan}: ${plan}`, '').join('\n'));
  }
  if (attempt.isDailyTry) {
    const records = orWarn(context, () => terminalRecords(GAME).read().records) ?? [];
    const streak = streakOf(records, mission.day as string);
    context.print(`\n${writeResult(mission, course, lang, streak)}\n`);
  } else if (battle.end === 'won') printChallenge(context, GAME, attempt.code);
}

async function ask(context: Context, attempt: Attempt, suggested?: Move): Promise<Move> {
  const { lang } = context;
  const { end, plan } = attempt.battle;
  const options: Choice[] = [
    ...(end ? [] : orderChoices(context, attempt)),
    ...otherChoices(context, attempt, suggested),
    { value: 'leave', label: reportWords[lang].leave },
  ];
  const isOffered = options.some(({ value, disabled }) => value === suggested && !disabled);
  const move = await choose<Move>({
    message: end ? playWords[lang].whatNext : playWords[lang].whichOrder(plan.length + 1),
    options: options as Parameters<typeof choose<Move>>[0]['options'],
    initialValue: isOffered ? suggested : undefined,
    withGuide: false,
  });
  return move ?? 'leave';
}

/** Each order beside what it would do. A mark shows what would lose the battle at once. */
function orderChoices({ lang }: Context, { battle }: Attempt): Choice[] {
  const width = Math.max(...orders.map((order) => orderLabel(order, lang).length));
  return orders.map((order) => {
    const effects = effectsOf(battle, order, lang);
    const said = effects?.map(({ text, loses }) => (loses ? `✗ ${text}` : text)).join(', ');
    const label = `${pad(orderLabel(order, lang), width)}  ${said ?? missionWords[lang].unbalanced}`;
    return {
      value: order,
      label: clip(label, terminalSize().columns - CHOICE_MARGIN),
      disabled: !effects,
    };
  });
}

function otherChoices({ lang }: Context, attempt: Attempt, suggested?: Move): Choice[] {
  const say = missionWords[lang].actions;
  const { end, plan } = attempt.battle;
  if (attempt.isDailyTry) return end ? [{ value: 'practise', label: say.practise }] : [];
  const choices: Choice[] = [];
  if (!end) choices.push({ value: 'hint', label: say.hint });
  if (end === 'won' && missionAfter(attempt.mission))
    choices.push({ value: 'next', label: say.next });
  // Until the end, only a hint gives away where the battle was lost.
  const back = end ? (attempt.verdict.lostAfter ?? 0) - 1 : suggested;
  if (typeof back === 'number' && back > 0 && back < plan.length - 1) {
    choices.push({ value: back, label: say.backTo(back + 1) });
  }
  if (plan.length > 1) choices.push({ value: plan.length - 1, label: say.undo });
  if (plan.length > 0) choices.push({ value: 0, label: say.retry });
  return choices;
}
