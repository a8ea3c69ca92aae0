/** A wave and the two sides, as lines for a terminal. */
import { formatNumber } from '@fliperama/common';
import type { Army, Dwarf, Elf, Horde, WaveReport } from '@fliperama/elf-army';
import { battleEnd } from '@fliperama/elf-army/internal';
import {
  explainWave,
  formatLife,
  strategyLabel,
  wordFor,
  words,
  type Words,
} from '@fliperama/elf-army/words';
import type { Context } from '../shell/context.ts';
import { bar, clip, table } from '../shell/layout.ts';
import { plain } from '../shell/plain.ts';

/** A list up to `whole` long is shown whole; a longer one is cut to its first `cut` rows. */
const ROWS = { whole: 30, cut: 10 };
const NAME_WIDTH = 22;
const BAR_WIDTH = 12;

/** Draws in one run's language and colours. */
export class WaveView {
  private readonly context: Context;
  private readonly say: Words;

  constructor(context: Context) {
    this.context = context;
    this.say = words[context.lang];
  }

  /** The strategy's arithmetic, who shot, who sat out and what is left. */
  wave(report: WaveReport, army: Army, horde: Horde): string[] {
    const { say } = this;
    const { bold } = this.context.colors;
    const label = strategyLabel({ ...report, name: report.strategy }, this.context.lang);
    return [
      bold(`${say.strategy}: ${plain(label)}`),
      ...wrap(explainWave(report, say)),
      '',
      bold(say.order),
      ...this.volleys(report),
      ...(report.shots > 0 ? wrap(say.outcome(report)) : []),
      '',
      ...(report.satOut.length > 0 ? [bold(say.satOut), ...this.satOut(report), ''] : []),
      ...this.forces(army, horde, `${say.left}: `),
      ...this.ending(army, horde),
    ];
  }

  /** The battle's end, if it has come. */
  ending(army: Army, horde: Horde): string[] {
    const end = battleEnd(army, horde);
    return end ? ['', this.context.colors.bold(this.say.ends[end])] : [];
  }

  /** Both sides with their life bars. */
  forces(army: Army, horde: Horde, lead = ''): string[] {
    const { say } = this;
    const { columns } = say;
    const { bold, dim } = this.context.colors;
    const able = army.groupByStatus().able.length;
    const standing = horde.dwarves.filter((dwarf) => dwarf.alive).length;
    const [armyLeft, hordeLeft] = [
      say.armyLeft(able, army.elves.length),
      say.hordeLeft(standing, horde.dwarves.length),
    ];
    const wasCut = Math.max(army.elves.length, horde.dwarves.length) > ROWS.whole;
    return [
      bold(`${lead}${armyLeft}, ${hordeLeft}`),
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

  private volleys({ volleys }: WaveReport): string[] {
    const { elf, kind, shots, wasted, kills } = this.say.columns;
    return this.list(
      volleys,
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
    items: readonly Item[],
    header: readonly string[],
    align: string,
    cells: (item: Item, index: number) => string[],
  ): string[] {
    if (items.length === 0) return [`  ${this.say.nobody}`];
    const { dim } = this.context.colors;
    const shown = items.length > ROWS.whole ? items.slice(0, ROWS.cut) : items;
    const top = header.length > 0 ? [header.map((title) => title && dim(title))] : [];
    const lines = table([...top, ...shown.map(cells)], align);
    if (shown.length < items.length) lines.push(dim(this.say.more(items.length - shown.length)));
    return lines.map((line) => `  ${line}`);
  }

  private elf(elf: Elf): string[] {
    const paint = this.context.colors[elf.nocturnal ? 'magenta' : 'green'];
    return [nameOf(elf), paint(plain(wordFor(this.say.kinds, elf.kind)))];
  }

  private life(unit: Elf | Dwarf): string[] {
    const share = unit.alive ? unit.life / unit.fullLife : 0;
    const colour = share > 0.5 ? 'green' : share > 0.25 ? 'yellow' : 'red';
    return [
      this.context.colors[colour](bar(share, BAR_WIDTH)),
      formatLife(unit, this.context.lang),
    ];
  }

  private numbers(...values: number[]): string[] {
    return values.map((value) => formatNumber(value, this.context.lang));
  }

  private reason(code: string): string {
    return this.context.colors.yellow(plain(wordFor(this.say.reasons, code)));
  }
}

/** A long name keeps its closing number, which is all that tells a squad's members apart. */
function nameOf(unit: Elf | Dwarf): string {
  const name = plain(unit.name);
  const number = / \d{1,7}$/.exec(name)?.[0] ?? '';
  return clip(name.slice(0, name.length - number.length), NAME_WIDTH - number.length) + number;
}

/** Breaks a sentence between words, to fit the terminal. */
export function wrap(text: string, indent = '  '): string[] {
  const width = Math.max(20, Math.min(process.stdout.columns || 80, 100) - 4);
  const lines = text.match(new RegExp(`\\S.{0,${width}}(?=\\s|$)|\\S+`, 'g')) ?? [];
  return lines.map((line) => indent + line);
}
