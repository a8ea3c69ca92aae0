/** 95% confidence intervals for what simulations measure. */

/** A range that holds the true value 95 times in 100. */
export interface Interval {
  readonly low: number;
  readonly high: number;
}

const Z = 1.959963984540054;

/** Wilson's interval for a share, which stays sound at 0% and 100% and with few trials. */
export function shareInterval(successes: number, trials: number): Interval {
  if (trials === 0) return { low: 0, high: 1 };
  const scale = trials + Z * Z;
  const centre = (successes + (Z * Z) / 2) / scale;
  const margin = (Z * Math.sqrt((successes * (trials - successes)) / trials + (Z * Z) / 4)) / scale;
  return {
    low: successes === 0 ? 0 : centre - margin,
    high: successes === trials ? 1 : centre + margin,
  };
}

/** The normal interval for a mean, from running sums. With one value or none it has no width. */
export function meanInterval(count: number, sum: number, sumOfSquares: number): Interval {
  const mean = count > 0 ? sum / count : 0;
  const variance = count > 1 ? Math.max(0, sumOfSquares - sum * mean) / (count - 1) : 0;
  const margin = Z * Math.sqrt(variance / Math.max(count, 1));
  return { low: mean - margin, high: mean + margin };
}
