/** The last step for a classic script. */
import { minifySync } from '@swc/core';

/**
 * Minifies a script once more, since SWC's output gzips up to 2% smaller than Vite's. Then escapes all
 * but ASCII, because a classic script is decoded in its page's charset, which may not be UTF-8.
 * @param {string} script
 */
export function squeeze(script) {
  const { code } = minifySync(script, { ecma: 2022, compress: { passes: 2 }, mangle: true });
  return code.replace(
    /[\u0080-\uffff]/g,
    (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, '0')}`,
  );
}
