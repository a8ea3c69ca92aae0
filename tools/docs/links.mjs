/** Finds relative links that lead to no file, or to no heading in it. */
import { existsSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { root } from '../workspace.mjs';

/** A page with its code blocks blanked, so that lines keep their numbers. @param {string} page */
function prose(page) {
  const text = readFileSync(join(root, page), 'utf8');
  return text.replace(/^ *```.*?^ *```/gms, (block) => block.replace(/./g, ''));
}

/** The anchors that GitHub gives a page's headings. @param {string} page */
function anchors(page) {
  const found = new Set();
  for (const [, heading = ''] of prose(page).matchAll(/^#+ (.*)/gm)) {
    const text = heading.toLowerCase().replace(/\]\(.*?\)|[^\p{L}\p{N} _-]/gu, '');
    const slug = text.replaceAll(' ', '-');
    let anchor = slug;
    for (let repeat = 1; found.has(anchor); repeat++) anchor = `${slug}-${repeat}`;
    found.add(anchor);
  }
  return found;
}

/**
 * A line for each dead link in a page.
 * @param {string} page Its path from the checkout's folder.
 */
export function deadLinks(page) {
  const lines = prose(page).split('\n');
  return lines.flatMap((line, index) => {
    const links = line.replace(/`.*?`/g, '').matchAll(/(?:\]\(|^\[.*\]: )([^\s)]+)/g);
    return Array.from(links).flatMap(([, link = '']) => {
      if (/^[a-z]+:/.test(link)) return [];
      const [path, anchor] = decodeURI(link).split('#');
      const file = path ? join(dirname(page), path) : page;
      const exists = existsSync(join(root, file));
      if (exists && (!anchor || !file.endsWith('.md') || anchors(file).has(anchor))) return [];
      return [`${page}:${index + 1}: ${link} leads to no ${exists ? 'heading' : 'file'}.`];
    });
  });
}
