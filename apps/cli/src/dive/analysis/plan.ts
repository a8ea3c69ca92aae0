/** What best play does next, wherever the dice may lead. */
import type { Lang } from '@fliperama/common';
import {
  FLOOR,
  ROLLS,
  destination,
  gameWords,
  percentText,
  pointsText,
  valuesIn,
  worth,
  zoneAt,
} from '@fliperama/dive-core/internal';
import { solve, type Position } from '@fliperama/dive-core/solver';
import type { Context } from '../../shell/context.ts';
import { table } from '../../shell/layout.ts';
import { reportWords } from '../words/index.ts';

/** For an empty diver, where to take the first treasure; for a loaded one, what each roll brings. */
export function planLines(at: Position, returning: boolean, context: Context): string[] {
  return at.cargo.length > 0
    ? rollLines({ ...at, returning }, context)
    : firstFindLines(at, context);
}

function rollLines({ air, depth, returning, cargo }: Position, context: Context): string[] {
  const { lang, colors } = context;
  const say = reportWords[lang];
  const rows = ROLLS.map((roll) => {
    const to = destination(depth, returning, roll, cargo.length);
    const at = { air: Math.max(0, air - cargo.length), depth: to, returning, cargo };
    const { expectedScore, survival } =
      to > 0 ? solve({ ...at, hunt: true }) : { expectedScore: worth(cargo), survival: 1 };
    const then = to > 0 ? bestHunt(at, lang) : gameWords[lang].status.aboard;
    return [
      `${roll}`,
      `${to}`,
      pointsText(expectedScore, lang),
      percentText(survival, lang, 1),
      then,
    ];
  });
  const head = [say.roll, say.depth, say.expectedScore, say.getsHome, say.plan].map(colors.bold);
  return [say.nextRoll, ...table([head, ...rows], 'rrrrl')];
}

function firstFindLines(at: Position, { lang, colors }: Context): string[] {
  const say = reportWords[lang];
  const stretches: { from: number; to: number; plan: string }[] = [];
  for (let depth = destination(at.depth, false, Math.min(...ROLLS), 0); depth <= FLOOR; depth++) {
    const plan = bestHunt({ ...at, depth }, lang);
    const last = stretches.at(-1);
    if (last?.plan === plan) last.to = depth;
    else stretches.push({ from: depth, to: depth, plan });
  }
  const rows = stretches.map(({ from, to, plan }) => [from < to ? `${from}–${to}` : `${to}`, plan]);
  return [say.firstTreasure, ...table([[say.depth, say.plan].map(colors.bold), ...rows], 'rl')];
}

function bestHunt(at: Position, lang: Lang): string {
  const say = reportWords[lang];
  const { best, survival } = solve({ ...at, hunt: true });
  if (survival === 0) return say.noHope;
  if (best.type === 'drop')
    return gameWords[lang].label('drop', at.cargo[best.index]).toLowerCase();
  const [min, max] = valuesIn(zoneAt(at.depth));
  for (let find = min; find <= max; find++) {
    if (solve({ ...at, find }).best.type === 'leave') continue;
    return find === min ? say.keepAny : (find === max ? say.keepOnly : say.keepFrom)(find);
  }
  return say.keepNone;
}
