/** The site's pages: every folder beside this one that has a `page.ts`. Its name is the page's address. */
import type { Catalogue } from '@fliperama/common';

/** What a folder's `page.ts` exports as `page`. */
export interface Page {
  /** The navigation has the pages whose words have a `link`. */
  readonly words: Catalogue<{ link?: string; title: string; summary: string }>;
  /** Its place in lists, lowest first. Pages without one follow the games that have one, by name. */
  readonly order?: number;
  /** The colour of its cabinet and its cards. Dark text has to be legible on it. */
  readonly colour?: string;
  /** Whether it takes more of a wide screen. */
  readonly wide?: boolean;
}

const DEFAULT_ORDER = 100;

const found = import.meta.glob<Page>('../*/page.ts', { eager: true, import: 'page' });

/** Every page with its folder's name, in order. */
export const pages = Object.entries(found)
  .map(([path, page]) => ({ name: path.slice('../'.length, -'/page.ts'.length), page }))
  .sort((a, b) => (a.page.order ?? DEFAULT_ORDER) - (b.page.order ?? DEFAULT_ORDER));

/** The pages whose folders have one of `files`, a result of `import.meta.glob`, with what it exports. */
export function pagesWith<Value>(
  files: Record<string, Value>,
): { name: string; page: Page; value: Value }[] {
  return pages.flatMap(({ name, page }) =>
    Object.entries(files)
      .filter(([path]) => path.startsWith(`../${name}/`))
      .map(([, value]) => ({ name, page, value })),
  );
}
