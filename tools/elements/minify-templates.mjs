/** A Vite plugin that shrinks Lit's `css`, `html` and `svg` templates, which minifiers leave alone. */
import { transform } from 'lightningcss';
import { Visitor, parseSync } from 'vite';

/** @returns {import('vite').Plugin} */
export function minifyTemplates() {
  return {
    name: 'minify-templates',
    transform: {
      filter: { id: /\.ts$/, code: /(css|html|svg)`/ },
      handler: (code, id) => ({ code: minify(code, id), map: null, moduleType: 'js' }),
    },
  };
}

/** @param {string} code JavaScript, as Vite has already removed the types. @param {string} id */
function minify(code, id) {
  /** @type {{ start: number, end: number, text: string }[]} */
  const edits = [];
  new Visitor({
    TaggedTemplateExpression({ tag, quasi }) {
      if (tag.type !== 'Identifier' || !['css', 'html', 'svg'].includes(tag.name)) return;
      const parts = quasi.quasis;
      if (parts.some(({ value }) => /<(pre|textarea)\b/.test(value.raw))) return;
      for (const { start, end, value } of parts) {
        const wholeSheet = tag.name === 'css' && parts.length === 1 && !value.raw.includes('\\');
        const text = wholeSheet ? minifyCss(value.raw, id) : value.raw.replace(/\s*\n\s*/g, ' ');
        edits.push({ start, end, text });
      }
    },
  }).visit(parseSync(id, code, { lang: 'js' }).program);
  return edits
    .sort((a, b) => b.start - a.start)
    .reduce(
      (result, { start, end, text }) => result.slice(0, start) + text + result.slice(end),
      code,
    );
}

/** @param {string} sheet @param {string} filename */
function minifyCss(sheet, filename) {
  const { code } = transform({ filename, code: Buffer.from(sheet), minify: true });
  return code.toString().replaceAll('\\', '\\\\');
}
