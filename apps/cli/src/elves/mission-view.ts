/** A mission as lines for a terminal. */
import type { Dwarf, Elf } from '@fliperama/elf-army';
import {
  battleWords,
  drawnAs,
  elfKinds,
  kindLabel,
  reasonLabel,
} from '@fliperama/elf-army/internal';
import {
  describeEnding,
  describeScore,
  fatalArrow,
  metersOf,
  missionWords,
  orderLabel,
} from '@fliperama/elf-army/internal/missions';
import {
  describeGoal,
  parOf,
  storyOf,
  type Battle,
  type Mission,
} from '@fliperama/elf-army/missions';
import type { Context } from '../shell/context.ts';
import { bar, beside, table } from '../shell/layout.ts';
import { fill, paragraph, terminalSize, textWidth } from '../shell/wrap.ts';

const BAR_WIDTH = 8;
const METER_WIDTH = 6;

/** The title, the story and the goal. */
export function briefing({ lang, colors }: Context, mission: Mission): string[] {
  const say = missionWords[lang];
  const { title, story } = storyOf(mission, lang);
  const heading = mission.day ? title : `${say.mission(mission.id)}: ${title}`;
  return [
    `${colors.bold(colors.yellow(heading))}  ${colors.dim(say.par(parOf(mission)))}`,
    ...paragraph(story, ''),
    ...paragraph(describeGoal(mission.goal, lang), '').map(colors.bold),
  ];
}

/** The elves beside the dwarves, or above them in a narrow terminal. */
export function sides(context: Context, mission: Mission, { army, horde }: Battle): string[] {
  const { lang, colors } = context;
  const { columns, fallen } = battleWords[lang];
  const most = Math.max(...mission.dwarves.map(({ life }) => life));
  const elfRow = (elf: Elf): string[] => {
    const paint = elf.status === 'able' ? colors[elfKinds[drawnAs(elf)].terminal] : colors.dim;
    const fatal = fatalArrow(elf);
    const warning = fatal ? missionWords[lang].fatalArrow(fatal) : '';
    const note = elf.alive ? warning : reasonLabel(elf.status, lang);
    return [elf.name, kindLabel(elf.kind, lang), String(elf.arrows)]
      .map(paint)
      .concat(colors.red(note));
  };
  const dwarfRow = ({ name, life, alive }: Dwarf): string[] =>
    alive
      ? [name, colors.red(bar(life / most, BAR_WIDTH)), String(life)]
      : [name, fallen, ''].map(colors.dim);
  const elves = table(
    [[columns.elf, columns.kind, columns.arrows].map(colors.dim), ...army.elves.map(elfRow)],
    'llrl',
  );
  const dwarves = table(
    [[columns.dwarf, columns.life].map(colors.dim), ...horde.dwarves.map(dwarfRow)],
    'llr',
  );
  const lines = beside(elves, dwarves, terminalSize().columns - 2) ?? [...elves, ...dwarves];
  return lines.map((line) => `  ${line}`);
}

/** How far each part of the goal has gone. */
export function meters({ lang, colors }: Context, battle: Battle): string[] {
  const pieces = metersOf(battle).map(({ key, value, target }) => {
    const paint = battle.end === key ? colors.red : colors.cyan;
    const gauge = target > 0 ? `${paint(bar(value / target, METER_WIDTH))} ` : '';
    return `${missionWords[lang].meters[key]} ${gauge}${paint(`${value}/${target}`)}`;
  });
  return fill(pieces, textWidth(), '   ');
}

/** The last wave's order, and what it did. */
export function lastWave({ lang, colors }: Context, { plan, report }: Battle): string[] {
  const order = plan.at(-1);
  if (!order) return [];
  return [
    colors.bold(`${missionWords[lang].wave(plan.length)}: ${orderLabel(order, lang)}`),
    ...(report ? paragraph(battleWords[lang].outcome(report)) : []),
  ];
}

/** How the battle ended, with its score. */
export function ending({ lang, colors }: Context, mission: Mission, battle: Battle): string[] {
  const [how = '', ...more] = describeEnding(mission, battle, lang);
  const paint = battle.end === 'won' ? colors.green : colors.red;
  return [
    ...paragraph(how, '').map((line) => colors.bold(paint(line))),
    ...more.flatMap((text) => paragraph(text, '')),
    ...(battle.end ? [colors.yellow(describeScore({ mission, battle }, lang))] : []),
  ];
}

/** A mission, and all of a battle of it if there has been a wave. */
export function wholeBattle(context: Context, mission: Mission, course: readonly Battle[]): string {
  const battle = course.at(-1) as Battle;
  const top = [...briefing(context, mission), '', ...sides(context, mission, course[0] as Battle)];
  if (course.length === 1) return top.join('\n');
  return [
    ...top,
    '',
    ...course.flatMap((each) => lastWave(context, each)),
    '',
    ...meters(context, battle),
    ...ending(context, mission, battle),
  ].join('\n');
}
