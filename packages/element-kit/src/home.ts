/** The document that an element lives in, which a page may change: an iframe's, for one. */
import type { CSSResult, CSSResultOrNative } from 'lit';

/** The window that shows `node`. It need not be the one that ran this script. */
export const windowOf = (node: Node): typeof window => node.ownerDocument?.defaultView ?? window;

const sheets = new WeakMap<Document, Map<CSSResult, CSSStyleSheet>>();

/** Gives `root` the styles that it lacks. A sheet serves only the document that made it, and a move drops it. */
export function dress(root: ShadowRoot, styles: readonly CSSResultOrNative[]): void {
  const home = root.ownerDocument.defaultView;
  if (!home) return;
  const made = sheets.get(home.document) ?? new Map<CSSResult, CSSStyleSheet>();
  sheets.set(home.document, made);
  for (const style of styles as CSSResult[]) {
    const sheet = made.get(style) ?? new home.CSSStyleSheet();
    if (!made.has(style)) sheet.replaceSync(style.cssText);
    made.set(style, sheet);
    if (!root.adoptedStyleSheets.includes(sheet)) root.adoptedStyleSheets.push(sheet);
  }
}
