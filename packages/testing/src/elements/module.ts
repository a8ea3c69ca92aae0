/** An element's module loads on a server, and is what the manifest says. */
import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { packageOf, root } from '../browser.ts';

export const namesOf = (list) => list.map(({ name }) => name).sort();

/** What `custom-elements.json` says of a tag. */
export function declarationOf(tag) {
  const { modules } = JSON.parse(
    readFileSync(join(root, packageOf(tag.replace('fliperama-', '')), 'custom-elements.json')),
  );
  return modules
    .flatMap(({ path, declarations }) => declarations.map((it) => ({ ...it, path })))
    .find(({ tagName }) => tagName === tag);
}

/** Runs in plain Node, where any use of the DOM would throw. */
function inspect(module, tag, members) {
  const Element = customElements.get(tag);
  const attributes = Element.observedAttributes;
  const properties = [...Element.elementProperties].filter(([, { state }]) => !state);
  const present = members.filter((name) => name in Element.prototype);
  return {
    exports: Object.entries(module).map(([name, value]) => value === Element && name),
    attributes: attributes.sort(),
    sheets: Element.elementStyles.map(({ cssText }) => cssText).join(),
    members: [...new Set([...present, ...properties.map(([name]) => name)])].sort(),
  };
}

export function checkModule(driver, { name }) {
  test('its module loads in plain Node, and has what the manifest lists', () => {
    const manifest = declarationOf(name);
    const members = namesOf(manifest.members);
    const program = `import * as module from './${packageOf(driver.name)}/${manifest.path}';
      console.log(JSON.stringify((${inspect})(module, '${name}', ${JSON.stringify(members)})));`;
    const printed = execFileSync(process.execPath, ['--input-type=module', '-e', program], {
      cwd: root,
    });
    const className = `${driver.name}-element`.replace(/(?:^|-)(.)/g, (_, it) => it.toUpperCase());
    // Some styles come with a part that is fetched later, and the classic script has them all.
    const script = readFileSync(
      join(root, packageOf(driver.name), `dist/bundles/${driver.name}.js`),
      'utf8',
    );
    const { sheets, ...found } = JSON.parse(printed);
    const cssProperties = [...new Set((sheets + script).match(/--fliperama-[\w-]+/g))].sort();
    expect({ ...found, cssProperties }).toEqual({
      exports: [className],
      attributes: namesOf(manifest.attributes),
      members,
      cssProperties: namesOf(manifest.cssProperties),
    });
    expect(manifest.name).toBe(className);
    const events = ['change', 'end', 'error', 'start', ...(driver.events ?? [])].sort();
    expect(namesOf(manifest.events)).toEqual(events.map((each) => `fliperama-${each}`));
  });
}
