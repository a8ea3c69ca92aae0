/** The solo dive's expected score by a plain memoised search, as one would first write it. */

const ROLLS = [2, 3, 4, 5, 6].map((sum) => ({ sum, chance: (3 - Math.abs(sum - 4)) / 9 }));

/**
 * Solves a game from its start.
 * @param {number} tank
 */
export function plainSearch(tank) {
  /** @type {Map<string, number>} */
  const known = new Map();

  /** @typedef {(air: number, depth: number, returning: boolean, cargo: number[]) => number} Value */
  /** @param {string} name @param {Value} value @returns {Value} */
  const memoised = (name, value) => (air, depth, returning, cargo) => {
    const key = `${name} ${air} ${depth} ${returning} ${cargo}`;
    if (!known.has(key)) known.set(key, value(air, depth, returning, cargo));
    return known.get(key) ?? 0;
  };

  const turn = memoised('turn', (air, depth, returning, cargo) => {
    if (air <= 0) return 0;
    const ways = returning || cargo.length === 0 ? [returning] : [false, true];
    return Math.max(...ways.map((back) => swim(air - cargo.length, depth, back, cargo)));
  });

  /** @type {Value} */
  const swim = (air, depth, returning, cargo) =>
    ROLLS.reduce((total, { sum, chance }) => {
      const distance = Math.max(0, sum - cargo.length);
      const to = Math.min(32, depth + (returning ? -distance : distance));
      const value = to <= 0 ? cargo.reduce((a, b) => a + b) : hunt(air, to, returning, cargo);
      return total + chance * value;
    }, 0);

  const hunt = memoised('hunt', (air, depth, returning, cargo) => {
    /** @param {number[]} held */
    const next = (held) =>
      turn(
        air,
        depth,
        returning,
        held.toSorted((a, b) => a - b),
      );
    const finds = [0, 1, 2, 3].map((extra) => (Math.ceil(depth / 8) - 1) * 4 + extra);
    // An empty diver on the floor searches for free until the best find comes.
    if (depth === 32 && cargo.length === 0) return Math.max(...finds.map((find) => next([find])));
    const lighter = cargo.map((_, index) => cargo.toSpliced(index, 1));
    const pass = next(cargo);
    const kept = finds.map((find) =>
      Math.max(
        pass,
        ...(cargo.length < 4 ? [cargo] : lighter).map((rest) => next([...rest, find])),
      ),
    );
    const drops = returning && cargo.length === 1 ? [] : lighter.map(next);
    return Math.max(kept.reduce((a, b) => a + b) / 4, ...drops);
  });

  return turn(tank, 0, false, []);
}
