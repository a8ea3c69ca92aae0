/** Parts: code that an element's light module fetches only when it is first wanted. */
import type { CSSResult } from 'lit';

/** A part's module. If it exports `styles`, an element that uses the part adopts them. */
export type PartModule = object & { readonly styles?: readonly CSSResult[] };

/** A part. An element reaches it through its `parts`. */
export interface Part<Module extends PartModule> {
  /** The module, once it is here. */
  loaded?: Module;
  readonly fetch: () => Promise<Module>;
}

/**
 * Declares a part. The build recognises a constant set to `onDemand(() => import('./editor.ts'))`:
 * in a classic script and in a package's modules, it gives `loaded`, and nothing is fetched.
 */
export function onDemand<Module extends PartModule>(
  fetch: () => Promise<Module>,
  loaded?: Module,
): Part<Module> {
  return { fetch, loaded };
}
