/** The one check for counts, seeds and other whole-number options. */
import { FliperamaError, problemMaker, quote } from './problem.ts';

const problem = problemMaker({
  'out-of-range': (it: { name: string; got: string; min: number; max: number }) => ({
    en: `${it.name} must be a whole number from ${it.min} to ${it.max}, not ${it.got}.`,
    'pt-BR': `${it.name} deve ser um número inteiro de ${it.min} a ${it.max}, não ${it.got}.`,
  }),
});

/** Returns `value` as a number from `min` to `max`, or refuses it by `name`. Digits as text count. */
export function checkWholeNumber(name: string, value: unknown, min: number, max: number): number {
  const number = typeof value === 'string' && /^\s*-?\d+\s*$/.test(value) ? Number(value) : value;
  if (typeof number === 'number' && Number.isInteger(number) && number >= min && number <= max) {
    return number;
  }
  const got = typeof number === 'string' ? quote(number) : String(number);
  throw new FliperamaError(problem('out-of-range', { name, got, min, max }));
}
