/** Checks that strict React, Vue and Svelte apps compile against the packed elements. */
import assert from 'node:assert/strict';
import { cpSync, mkdirSync, symlinkSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import ts from 'typescript';
import { readJson, root } from '../workspace.mjs';

/**
 * Compiles `typed-app` in a project where `@fliperama/elements` is installed. Each of its
 * `@ts-expect-error` lines must fail, so types that accept anything do not pass.
 * @param {string} consumer
 */
export function checkFrameworks(consumer) {
  // The frameworks are not what is being checked, so the checkout lends its own.
  for (const name of ['@types/react', 'vue', 'svelte']) {
    const link = join(consumer, 'node_modules', name);
    mkdirSync(dirname(link), { recursive: true });
    symlinkSync(join(root, 'node_modules', name), link, 'junction');
  }
  const app = join(consumer, 'typed-app');
  cpSync(join(import.meta.dirname, 'typed-app'), app, { recursive: true });
  writeFileSync(join(app, 'every-tag.tsx'), everyTag());

  const program = ts.createProgram(ts.sys.readDirectory(app), {
    strict: true,
    exactOptionalPropertyTypes: true,
    noEmit: true,
    jsx: ts.JsxEmit.ReactJSX,
    module: ts.ModuleKind.NodeNext,
    target: ts.ScriptTarget.ES2022,
    types: [],
  });
  const ours = program
    .getSourceFiles()
    .filter(({ fileName }) => /\/typed-app\/|\/@fliperama\/[^/]+\/dist\/types\//.test(fileName));
  const faults = ours.flatMap((file) => [
    ...program.getSyntacticDiagnostics(file),
    ...program.getSemanticDiagnostics(file),
  ]);
  assert.equal(ts.formatDiagnostics(faults, ts.createCompilerHost({})), '');
}

/** A file that uses each tag of the manifest in each framework, so that a new element is checked too. */
function everyTag() {
  /** @type {{ modules: { declarations: { tagName: string }[] }[] }} */
  const { modules } = readJson('packages/elements/custom-elements.json');
  const uses = modules.map(
    ({ declarations: [{ tagName }] }) => `{
  <${tagName} onfliperama-error={(event) => event.detail.code} />;
  const vue: InstanceType<GlobalComponents['${tagName}']>['$props'] = { onFliperamaError: (event) => event.detail.code };
  const svelte: SvelteHTMLElements['${tagName}'] = { 'onfliperama-error': (event) => event.detail.code };
}`,
  );
  return `import type { GlobalComponents } from 'vue';
import type { SvelteHTMLElements } from 'svelte/elements';
${uses.join('\n')}\n`;
}
