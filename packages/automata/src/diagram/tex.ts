/** Any text as LaTeX that pdfLaTeX sets with its default fonts and no package. */

/** Special to TeX, absent from its text fonts, or mathematics. */
const SPELLINGS = new Map(
  Object.entries({
    '\\': '$\\backslash$',
    '{': '$\\{$',
    '}': '$\\}$',
    $: '$\\$$',
    '#': '\\#',
    '%': '\\%',
    '&': '\\&',
    _: '\\_',
    '^': '\\^{}',
    '~': '$\\sim$',
    '<': '$<$',
    '>': '$>$',
    '|': '$|$',
    '"': '\\texttt{"}',
    // After the `\\` that ends a line, these two would be read as its options.
    '[': '{[}',
    '*': '{*}',
    '`': '{}`',
    '␣': '\\texttt{\\char32}',
    '…': '\\dots{}',
    '–': '{--}',
    '—': '{---}',
    '∅': '$\\emptyset$',
    '∪': '$\\cup$',
    '×': '$\\times$',
    '·': '$\\cdot$',
    '′': "$'$",
    '≤': '$\\le$',
    '≥': '$\\ge$',
    '≠': '$\\ne$',
    '↑': '$\\uparrow$',
    '↓': '$\\downarrow$',
    '←': '$\\leftarrow$',
    '→': '$\\rightarrow$',
    ß: '\\ss{}',
    ø: '\\o{}',
    Ø: '\\O{}',
    æ: '\\ae{}',
    º: '$^{\\mathrm{o}}$',
    ª: '$^{\\mathrm{a}}$',
    Σ: '$\\Sigma$',
    Δ: '$\\Delta$',
    Λ: '$\\Lambda$',
  }),
);

/** From α on, in Unicode's order. TeX has no omicron, which is an o. */
const GREEK =
  'alpha beta gamma delta varepsilon zeta eta theta iota kappa lambda mu nu xi mathit{o} pi rho varsigma sigma tau upsilon varphi chi psi omega';
/** The command for each combining accent. */
const ACCENTS = new Map(
  Object.entries({
    '\u0300': '`',
    '\u0301': "'",
    '\u0302': '^',
    '\u0303': '~',
    '\u0308': '"',
    '\u030a': 'r',
    '\u030c': 'v',
    '\u0327': 'c',
  }),
);

/** A name such as `q12`, which a textbook writes with a subscript; hyphens; or any one character. */
const PIECE = /(?<![\p{L}\d])([A-Za-z])(\d+)(?![\p{L}\d])|--+|[^]/gu;

/** The text, escaped. With `subscripts`, `q0` becomes `$q_{0}$`. */
export function texOf(text: string, subscripts = false): string {
  let tex = '';
  for (const [piece, letter, digits] of text.normalize().matchAll(PIECE)) {
    const name = letter && (subscripts ? `$${letter}_{${digits}}$` : piece);
    // Hyphens that touch would become a dash, and `$$` would start a displayed formula.
    const next = name ?? (piece.startsWith('--') ? [...piece].join('{}') : spell(piece));
    tex += tex.endsWith('$') && next.startsWith('$') ? `{}${next}` : next;
  }
  return tex;
}

/** A character that the fonts lack is shown by its number. */
function spell(character: string): string {
  const known = SPELLINGS.get(character);
  if (known ?? /[ -~]/.test(character)) return known ?? character;
  const code = character.codePointAt(0) as number;
  const greek = GREEK.split(' ')[code - 0x3b1];
  if (greek) return `$\\${greek}$`;
  const [, letter, mark = ''] = /^([A-Za-z])(.)$/.exec(character.normalize('NFD')) ?? [];
  const accent = ACCENTS.get(mark);
  if (accent) return `\\${accent}{${letter === 'i' ? '\\i' : letter}}`;
  return `{\\tiny U+${code.toString(16).toUpperCase().padStart(4, '0')}}`;
}
