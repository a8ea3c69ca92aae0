/** The look of a student's feedback, on a screen of any width and on paper. */

/** The page's stylesheet. */
export const pageStyles = `
body { margin: 0 auto; max-width: 52rem; padding: 1rem; font: 1rem/1.5 system-ui, sans-serif;
  color: #201a40; background: #fff; overflow-wrap: anywhere; }
h1 { margin: 0; font-size: 1.6rem; }
h2 { display: flex; justify-content: space-between; gap: 1rem; margin: 0; font-size: 1.15rem; }
h2 span, header strong { white-space: nowrap; }
section { margin: 1rem 0; padding: 0.75rem 1rem; border: 1px solid #d5d1e8; border-radius: 0.5rem;
  border-left: 0.4rem solid #b3261e; break-inside: avoid; }
section.right { border-left-color: #1b7a3d; }
section.partial { border-left-color: #b26a00; }
p, ul { margin: 0.4rem 0; }
.task { white-space: pre-line; }
.task, .note, figcaption { color: #5b5577; }
.note { font-size: 0.9rem; }
.problems { padding-left: 1.2rem; font-weight: 600; }
figure { margin: 0.5rem 0 0; }
svg { max-width: 100%; height: auto; }
code { font-size: 1.05rem; }
`;
