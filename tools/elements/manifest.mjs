/** Makes `custom-elements.json`, from which editors learn the tags, attributes, events and parts. */
import { readFileSync, readdirSync } from 'node:fs';
import { join } from 'node:path';

// The analyzer's own type declarations do not cover these modules.
const analyzer = '@custom-elements-manifest/analyzer';
const { create, ts } = await import(analyzer);
const { litPlugin } = await import(`${analyzer}/src/features/framework-plugins/lit/lit.js`);

/** @typedef {{ name: string, privacy?: string, static?: boolean }} Member */
/** @typedef {{ name: string, members?: Member[], attributes?: Member[], events?: { name?: string }[] }} Declaration */

/** The base class's folder: its events and parts are every element's. */
const KIT = '../element-kit/src';
const LIFECYCLE = /^(dis)?connectedCallback$/;

/**
 * The manifest of the elements in these folders of a package. It describes the published modules, and
 * only the public side of each class.
 * @param {string} root
 * @param {string[]} folders
 */
export function elementManifest(root, folders) {
  const modules = [KIT, ...folders].flatMap((folder) =>
    readdirSync(join(root, folder))
      .filter((file) => /(?<!\.test)\.ts$/.test(file))
      .map((file) => `${folder}/${file}`)
      .map((file) =>
        ts.createSourceFile(
          file,
          readFileSync(join(root, file), 'utf8'),
          ts.ScriptTarget.ES2022,
          true,
        ),
      ),
  );
  /** @type {{ schemaVersion: string, modules: { declarations: Declaration[] }[] }} */
  const analysis = create({ modules, plugins: litPlugin() });
  const declarations = analysis.modules.flatMap((module) => module.declarations);

  /** @param {string} folder */
  function describe(folder) {
    const index = readFileSync(join(root, folder, 'index.ts'), 'utf8');
    const [, tagName, name] = /define\('([\w-]+)', (\w+)\)/.exec(index) ?? [];
    const found = declarations.find((each) => each.name === name);
    if (!found) throw new Error(`${folder}/index.ts must define an element from a file beside it.`);
    const members = found.members?.filter(
      (member) =>
        (member.privacy ?? 'public') === 'public' && !member.static && !LIFECYCLE.test(member.name),
    );
    // Where a property has a comment, the analyzer puts it in place of the class's `@attr` line.
    const source = modules.find(({ text }) => text.includes(`class ${name} `))?.text ?? '';
    for (const [, attribute, description] of source.matchAll(/@attr (\S+) - (.*)/g)) {
      const described = found.attributes?.find((each) => each.name === attribute);
      if (described) Object.assign(described, { description });
    }
    const events = found.events?.filter((event) => event.name);
    const path = `${folder.replace(/^src/, 'dist')}/index.js`;
    const declaration = { name, module: path };
    const superclass = { name: 'LitElement', package: 'lit' };
    return {
      kind: 'javascript-module',
      path,
      declarations: [{ ...found, members, events, superclass, tagName, customElement: true }],
      exports: [
        { kind: 'js', name, declaration },
        { kind: 'custom-element-definition', name: tagName, declaration },
      ],
    };
  }

  const manifest = { schemaVersion: analysis.schemaVersion, modules: folders.map(describe) };
  return JSON.stringify(manifest, (key, value) => (key === 'inheritedFrom' ? undefined : value), 2);
}
