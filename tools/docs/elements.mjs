/** The reference page of attributes, properties, events and parts, from the elements' manifests. */
import { join } from 'node:path';
import { elementManifest } from '../elements/manifest.mjs';
import { libraries, readJson, root } from '../workspace.mjs';
import { blocks, code, table } from './markdown.mjs';

/**
 * @typedef {{ name: string, description?: string }} Item
 * @typedef {Item & { kind: string, attribute?: string, readonly?: boolean, parameters?: Item[] }} Member
 * @typedef {Item & { tagName: string, members?: Member[], attributes?: Item[], events?: Item[],
 *   cssParts?: Item[], cssProperties?: Item[] }} Declaration
 * @typedef {{ kind: string, name: string, text: string }} Fact
 */

/** Every element that a package lists. The manifest is made afresh, so no build is needed. */
function findElements() {
  return libraries().flatMap((library) => {
    const { name, fliperama } = readJson(`packages/${library}/package.json`);
    /** @type {[string, { entry: string }][]} */
    const listed = Object.entries(fliperama?.elements ?? {});
    if (listed.length === 0) return [];
    const folders = listed.map(([, { entry }]) => entry);
    const { modules } = JSON.parse(elementManifest(join(root, 'packages', library), folders));
    return listed.map(([script], index) => {
      /** @type {Declaration} */
      const declaration = modules[index].declarations[0];
      return { script, home: name, declaration, facts: factsOf(declaration) };
    });
  });
}

/**
 * What an element offers. An attribute and its property are one fact.
 * @param {Declaration} element
 * @returns {Fact[]}
 */
function factsOf({ members = [], attributes = [], events, cssParts, cssProperties }) {
  /** @param {string} kind @param {Item[]} [items] */
  const named = (kind, items = []) =>
    items.map(({ name, description = '' }) => ({ kind, name: code(name), text: description }));
  const own = members.map(({ kind, name, attribute, readonly, parameters = [], description }) => {
    const about = attributes.find((it) => it.name === attribute)?.description;
    const call = kind === 'method' ? `(${parameters.map((it) => it.name).join(', ')})` : '';
    return {
      kind: 'member',
      name: code(attribute ?? `.${name}${call}`) + (readonly ? ' (read-only)' : ''),
      text: [...new Set([about, description])].filter(Boolean).join(' '),
    };
  });
  return [
    ...own,
    ...named('event', events),
    ...named('style', cssProperties),
    ...named('part', cssParts),
  ];
}

/** @param {Fact[]} facts */
function describe(facts) {
  /** @param {string} kind */
  const rows = (kind) => facts.filter((it) => it.kind === kind).map((it) => [it.name, it.text]);
  const parts = rows('part').map(([name]) => name);
  return blocks([
    table(['Attribute or member', 'Meaning'], rows('member')),
    table(['Event', 'Meaning'], rows('event')),
    table(['Custom property', 'Sets'], rows('style')),
    parts.length > 0 ? `Parts: ${parts.join(', ')}.` : '',
  ]);
}

/** The page's text. */
export function elementsPage() {
  const elements = findElements();
  /** @param {Fact} fact */
  const isShared = ({ name, text }) =>
    elements.every(({ facts }) => facts.some((it) => it.name === name && it.text === text));
  return blocks([
    '# Attributes, events and parts',
    '`npm run docs` writes this page from the source. Each attribute is also a property, in camel case;\n' +
      'a name after a dot is only a property or a method. [The elements](elements.md) says how to use them.',
    '## Every element',
    describe(elements[0]?.facts.filter(isShared) ?? []),
    ...elements.flatMap(({ script, home, declaration, facts }) => [
      `## ${declaration.tagName}`,
      `Class ${code(declaration.name)}, script ${code(`${script}.js`)}, package ${code(home)}.`,
      describe(facts.filter((fact) => !isShared(fact))),
    ]),
  ]);
}
