/** Writes the types by which React, Vue and Svelte know the tags, from `custom-elements.json`. */
import { mkdirSync, writeFileSync } from 'node:fs';

/**
 * @typedef {object} Declaration An element in the manifest.
 * @property {string} name
 * @property {string} tagName
 * @property {{ kind: string, name: string, attribute?: string, readonly?: boolean, description?: string }[]} members
 * @property {{ name: string, description?: string }[]} [attributes]
 * @property {{ name: string, description?: string }[]} events
 */

/**
 * @typedef {object} Framework
 * @property {string} imports
 * @property {(event: string) => string[]} listeners The props that listen to an event.
 * @property {(element: string, props: string) => string} tag A tag's type, from its class and own props.
 * @property {(tags: string) => string} register
 */

/** @type {Record<string, Framework>} */
const frameworks = {
  react: {
    imports: `import type { DetailedHTMLProps, HTMLAttributes } from 'react';`,
    listeners: (event) => [`on${event}`],
    tag: (element, props) =>
      `Omit<DetailedHTMLProps<HTMLAttributes<${element}>, ${element}>, keyof ${props}> & ${props}`,
    register: (tags) =>
      `declare module 'react' {\n  namespace JSX {\n    interface IntrinsicElements extends ${tags} {}\n  }\n}`,
  },
  vue: {
    imports: `import type { HTMLAttributes, PublicProps } from 'vue';`,
    listeners: (event) => [`on-${event}`.replace(/-(\w)/g, (_, letter) => letter.toUpperCase())],
    tag: (element, props) =>
      `new () => ${element} & { $props: Omit<HTMLAttributes, keyof ${props}> & PublicProps & ${props} }`,
    register: (tags) =>
      `declare module 'vue' {\n  interface GlobalComponents extends ${tags} {}\n}`,
  },
  svelte: {
    imports: `import type { HTMLAttributes } from 'svelte/elements';`,
    listeners: (event) => [`on${event}`, `on:${event}`],
    tag: (element, props) => `Omit<HTMLAttributes<${element}>, keyof ${props}> & ${props}`,
    register: (tags) =>
      `declare module 'svelte/elements' {\n  interface SvelteHTMLElements extends ${tags} {}\n}`,
  },
};

/** @param {string} name @param {string} type @param {string} [description] */
const prop = (name, type, description) =>
  `${description ? `  /** ${description} */\n` : ''}  '${name}'?: ${type};`;

/**
 * What a template may put on a tag: each property that can be set, its attribute, and the listeners.
 * @param {Declaration} element
 * @param {Framework} framework
 */
function propsOf({ name: element, members, attributes = [], events }, { listeners }) {
  const settings = members
    .filter(({ kind, readonly }) => kind === 'field' && !readonly)
    .flatMap(({ name, attribute = name, description }) => {
      const about = attributes.find((it) => it.name === attribute)?.description ?? description;
      const type = `${element}['${name}'] | undefined`;
      return [...new Set([name, attribute])].map((each) => prop(each, type, about));
    });
  const heard = events.flatMap(({ name, description }) => {
    const type = `(event: EventOf<${element}, '${name.replace('fliperama-', '')}'>) => void`;
    return listeners(name).map((each) => prop(each, type, description));
  });
  return `export interface ${element}Props {\n${[...settings, ...heard].join('\n')}\n}`;
}

/**
 * Writes `dist/types/<framework>.d.ts` in the current folder, each beside an empty module.
 * @param {{ modules: { path: string, declarations: Declaration[] }[] }} manifest
 */
export function writeFrameworkTypes({ modules }) {
  const elements = modules.map(({ path, declarations }) => ({ ...declarations[0], path }));
  mkdirSync('dist/types', { recursive: true });
  for (const [file, framework] of Object.entries(frameworks)) {
    const tags = elements.map(
      ({ name, tagName }) => `  '${tagName}': ${framework.tag(name, `${name}Props`)};`,
    );
    const lines = [
      `import type { EventOf } from '@fliperama/element-kit';`,
      framework.imports,
      ...elements.map(({ name, path }) => `import type { ${name} } from '../../${path}';`),
      ...elements.map((element) => propsOf(element, framework)),
      `export interface FliperamaTags {\n${tags.join('\n')}\n}`,
      framework.register('FliperamaTags'),
    ];
    writeFileSync(`dist/types/${file}.d.ts`, `${lines.join('\n')}\n`);
    writeFileSync(`dist/types/${file}.js`, 'export {};\n');
  }
}
