/** The visitor's language and theme: what they chose, or else what their browser prefers. */
import { matchLang, type Lang } from '@fliperama/common';

/** How the visitor wants the site. */
export interface Preferences {
  readonly lang: Lang;
  readonly theme: 'light' | 'dark';
}

/** Tells when the system switches between light and dark. */
export const systemDark = matchMedia('(prefers-color-scheme: dark)');

const query = new URLSearchParams(location.search);
/** The address chooses for one visit, until the visitor does. */
const chosen = { lang: query.get('lang'), theme: query.get('theme') };

function recall(key: keyof Preferences): string | null {
  try {
    return chosen[key] ?? localStorage.getItem(`fliperama-site-${key}`);
  } catch {
    return null;
  }
}

/** The preferences as they stand. */
export function preferences(): Preferences {
  const theme = recall('theme') ?? (systemDark.matches ? 'dark' : 'light');
  return {
    lang: matchLang(recall('lang') ?? navigator.language),
    theme: theme === 'dark' ? 'dark' : 'light',
  };
}

/** Records a choice for this and later visits. */
export function choose<Key extends keyof Preferences>(key: Key, value: Preferences[Key]): void {
  chosen[key] = value;
  try {
    localStorage.setItem(`fliperama-site-${key}`, value);
  } catch {
    // Where storage is blocked, the choice lasts until the page is left.
  }
}
