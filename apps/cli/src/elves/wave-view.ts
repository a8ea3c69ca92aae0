/** A wave and the two sides, as lines for a terminal. */
import { formatNumber, type Lang } from '@fliperama/common';
import type { Army, Dwarf, Elf, Horde, WaveReport } from '@fliperama/elf-army';
import {
  battleEnd,
  drawnAs,
  elfKinds,
  formatLife,
  kindLabel,
  reasonLabel,
  strategyLabel,
  battleWords,
} from '@fliperama/elf-army/internal';
import { explainWave } from '@fliperama/elf-army/words';
import type { Context } from '../shell/context.ts';
import { bar, beside, clip, table } from '../shell/layout.ts';
import { plain } from '../shell/plain.ts';
import { paragraph, terminalSize } from '../shell/wrap.ts';
import { reportWords } from './words/index.ts';

/** A list up to `whole` long is shown whole; a longer one is cut to its first `cut` rows. */
export const ROWS = { whole: 30, cut: 10 };
const NAME_WIDTH = 22;
const BAR_WIDTH = 12;
const BRIEF_BAR_WIDTH = 4;

/** Draws in one run's language and colours. */
export class WaveView {
  private readonly context: Context;
  private readonly say: (typeof battleWords)[Lang] & (typeof reportWords)[Lang];

  constructor(context: Context) {
    this.context = context;
    this.say = { ...battleWords[context.lang], ...reportWords[context.lang] };
  }

  /** The strategy's arithmetic, who shot, who sat out and what is left. */
  wave(report: WaveReport, army: Army, horde: Horde): string[] {
    const { say } = this;
    const { bold } = this.context.colors;
    return [
      ...this.strategy(report),
      '',
      bold(say.order),
      ...this.volleys(report, army.elves.length - report.satOut.length),
      ...(report.shots > 0 ? paragraph(say.outcome(report)) : []),
      '',
      ...(report.satOut.length > 0 ? [bold(say.satOut), ...this.satOut(report), ''] : []),
      ...this.forces(army, horde, `${say.left}: `),
      ...this.ending(army, horde),
    ];
  }

  /** The two sides, after `report` if given. What would take more than `rows` is told in brief. */
  within(rows: number, army: Army, horde: Horde, report?: WaveReport): string[] {
    const { say } = this;
    const ending = this.ending(army, horde);
    const whole = report
      ? this.wave(report, army, horde)
      : [...this.forces(army, horde), ...ending];
    if (whole.length <= rows) return whole;
    const top = [
      ...(report ? this.strategy(report) : []),
      ...(report?.shots ? paragraph(say.outcome(report)) : []),
      this.count(army, horde, report ? `${say.left}: ` : ''),
    ];
    // An ending is followed by no question, so it needs none of the room.
    return [...top, ...this.sideBySide(rows - top.length, army, horde, report), ...ending];
  }

  /** The battle's end, if it has come. */
  private ending(army: Army, horde: Horde): string[] {
    const end = battleEnd(army, horde);
    return end ? ['', this.context.colors.bold(this.say.ends[end])] : [];
  }

  /** Both sides with their life bars. */
  forces(army: Army, horde: Horde, lead = ''): string[] {
    const { say } = this;
    const { columns } = say;
    const { dim } = this.context.colors;
    const wasCut = Math.max(army.elves.length, horde.dwarves.length) > ROWS.whole;
    return [
      this.count(army, horde, lead),
      ...this.list(
        army.elves,
        [columns.elf, columns.kind, columns.life, '', columns.arrows, columns.experience],
        'lllrrrl',
        (elf) => [
          ...this.elf(elf),
          ...this.life(elf),
          ...this.numbers(elf.arrows, elf.experience),
          elf.status === 'able' ? '' : this.reason(elf.status),
        ],
      ),
      '',
      ...this.list(horde.dwarves, [columns.dwarf, columns.life], 'llrl', (dwarf) => [
        nameOf(dwarf),
        ...this.life(dwarf),
        dwarf.alive ? '' : dim(say.fallen),
      ]),
      ...(wasCut ? ['', dim(say.seeJson)] : []),
    ];
  }

  private strategy(report: WaveReport): string[] {
    const { say, context } = this;
    const label = strategyLabel({ ...report, name: report.strategy }, context.lang);
    return [
      context.colors.bold(`${say.strategy}: ${plain(label)}`),
      ...paragraph(explainWave(report, context.lang)),
    ];
  }

  private count(army: Army, { dwarves }: Horde, lead: string): string {
    const able = this.say.armyLeft(
      army.elves.reduce((count, elf) => count + Number(elf.status === 'able'), 0),
      army.elves.length,
    );
    const standing = this.say.hordeLeft(
      dwarves.filter(({ alive }) => alive).length,
      dwarves.length,
    );
    return this.context.colors.bold(`${lead}${able}, ${standing}`);
  }

  /** The elves in their order of attack beside the dwarves, or above them in a narrow terminal. */
  private sideBySide(rows: number, army: Army, { dwarves }: Horde, report?: WaveReport): string[] {
    const { columns } = this.say;
    const turns: readonly { elf: Elf; reason?: string; shots?: number }[] = report
      ? [...report.volleys, ...report.satOut]
      : army.elves.map((elf) => ({ elf }));
    const elfLines = (most: number): string[] =>
      this.list(
        turns,
        [columns.elf, columns.kind, columns.life, '', columns.arrows],
        'lllrrl',
        ({ elf, reason, shots }) => [
          ...this.elf(elf),
          ...this.life(elf, BRIEF_BAR_WIDTH),
          ...this.numbers(elf.arrows),
          reason ? this.reason(reason) : shots ? `−${formatNumber(shots, this.context.lang)}` : '',
        ],
        most,
      );
    const dwarfLines = (most: number): string[] =>
      this.list(
        dwarves,
        [columns.dwarf, columns.life],
        'llr',
        (dwarf) => [nameOf(dwarf), ...this.life(dwarf, BRIEF_BAR_WIDTH)],
        most,
      );
    const lines = beside(
      elfLines(rows).map((line) => line.trimStart()),
      dwarfLines(rows).map((line) => line.trimStart()),
      terminalSize().columns,
    );
    if (lines) return lines;
    const below = dwarfLines(Math.floor(rows / 2));
    return [...elfLines(rows - below.length), ...below];
  }

  /** The report may hold only the volleys that are shown. */
  private volleys({ volleys }: WaveReport, count: number): string[] {
    const { elf, kind, shots, wasted, kills } = this.say.columns;
    return this.list(
      { length: count, slice: (start, end) => volleys.slice(start, end) },
      ['#', elf, kind, shots, wasted, kills],
      'rllrrrl',
      (volley, index) => [
        String(index + 1),
        ...this.elf(volley.elf),
        ...this.numbers(volley.shots, volley.wasted, volley.kills),
        volley.stopped ? this.reason(volley.stopped) : '',
      ],
    );
  }

  /** Each elf with its reason or, where they are many, how many had each reason. */
  private satOut({ satOut }: WaveReport): string[] {
    if (satOut.length <= ROWS.whole) {
      return this.list(satOut, [], 'lll', (each) => [
        ...this.elf(each.elf),
        this.reason(each.reason),
      ]);
    }
    const counts = new Map<string, number>();
    for (const { reason } of satOut) counts.set(reason, (counts.get(reason) ?? 0) + 1);
    return this.list([...counts], [], 'rl', ([reason, count]) => [
      this.say.elves(count),
      this.reason(reason),
    ]);
  }

  private list<Item>(
    items: Pick<readonly Item[], 'length' | 'slice'>,
    header: readonly string[],
    align: string,
    cells: (item: Item, index: number) => string[],
    mostLines = Infinity,
  ): string[] {
    if (items.length === 0) return [`  ${this.say.nobody}`];
    const { dim } = this.context.colors;
    // The header takes a line, and so does the count of what is left out.
    const fits = items.length <= Math.min(ROWS.whole, mostLines - 1);
    const shown = items.slice(
      0,
      fits ? items.length : Math.max(0, Math.min(ROWS.cut, mostLines - 2)),
    );
    const top = header.length > 0 ? [header.map((title) => title && dim(title))] : [];
    const lines = table([...top, ...shown.map(cells)], align);
    if (shown.length < items.length) lines.push(dim(this.say.more(items.length - shown.length)));
    return lines.map((line) => `  ${line}`);
  }

  private elf(elf: Elf): string[] {
    const paint = this.context.colors[elfKinds[drawnAs(elf)].terminal];
    return [nameOf(elf), paint(plain(kindLabel(elf.kind, this.context.lang)))];
  }

  private life(unit: Elf | Dwarf, barWidth = BAR_WIDTH): string[] {
    const share = unit.alive ? unit.life / unit.fullLife : 0;
    const colour = share > 0.5 ? 'green' : share > 0.25 ? 'yellow' : 'red';
    return [this.context.colors[colour](bar(share, barWidth)), formatLife(unit, this.context.lang)];
  }

  private numbers(...values: number[]): string[] {
    return values.map((value) => formatNumber(value, this.context.lang));
  }

  private reason(code: string): string {
    return this.context.colors.yellow(plain(reasonLabel(code, this.context.lang)));
  }
}

/** A long name keeps its closing number, which is all that tells a squad's members apart. */
function nameOf(unit: Elf | Dwarf): string {
  const name = plain(unit.name);
  const number = / \d{1,7}$/.exec(name)?.[0] ?? '';
  return clip(name.slice(0, name.length - number.length), NAME_WIDTH - number.length) + number;
}
