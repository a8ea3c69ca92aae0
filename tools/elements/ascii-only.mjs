/** A classic script is decoded in its page's charset, which may not be UTF-8. ASCII survives any. */

/**
 * A plugin that writes every other character as an escape.
 * @returns {import('vite').Plugin}
 */
export function asciiOnly() {
  /** @param {string} unit */
  const escape = (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, '0')}`;
  return {
    name: 'ascii-only',
    generateBundle(_, bundle) {
      for (const file of Object.values(bundle)) {
        if (file.type === 'chunk') file.code = file.code.replace(/[\u0080-\uffff]/g, escape);
      }
    },
  };
}
