/** Writes out what a built package offers: each entry point's exports, and the types behind them. */
import { join } from 'node:path';
import ts from 'typescript';
import { readJson, root } from '../workspace.mjs';

const printer = ts.createPrinter({ removeComments: true });

/**
 * The public API of `packages/<name>`, without comments, private members or `/internal`.
 * @param {string} name
 */
export function libraryApi(name) {
  const folder = join(root, 'packages', name);
  const entries = Object.entries(readJson(`packages/${name}/package.json`).exports)
    .filter(([key, target]) => target.types && !key.includes('internal'))
    .map(([key, target]) => ({
      title: `@fliperama/${name}${key.slice(1)}`,
      file: join(folder, target.types),
    }));
  const program = ts.createProgram(
    entries.map(({ file }) => file),
    { module: ts.ModuleKind.NodeNext, types: [] },
  );
  const checker = program.getTypeChecker();
  /** @param {string} file */
  const packageOf = (file) => /packages\/([^/]+)\/dist\//.exec(file)?.[1];
  /** Whose declarations are shown: this package's, those that it re-exports, and the elements' base. */
  const shown = new Set([name, 'element-kit']);

  /** @param {ts.Symbol} symbol */
  const original = (symbol) =>
    symbol.flags & ts.SymbolFlags.Alias ? checker.getAliasedSymbol(symbol) : symbol;
  /** The top-level statements of this package that declare a symbol. @param {ts.Symbol} symbol */
  const statementsOf = (symbol) =>
    (original(symbol).declarations ?? [])
      .map((node) => (ts.isVariableDeclaration(node) ? node.parent.parent : node))
      .filter(
        (node) =>
          node.parent &&
          ts.isSourceFile(node.parent) &&
          shown.has(packageOf(node.parent.fileName) ?? ''),
      );

  /** @type {Set<ts.Node>} It grows while it is walked, until every type that is named is in it. */
  const reached = new Set();
  const sections = entries.map(({ title, file }) => {
    const source = program.getSourceFile(file);
    const module = source && checker.getSymbolAtLocation(source);
    if (!module) throw new Error(`${title} has no types. Build it first.`);
    const symbols = checker.getExportsOfModule(module);
    for (const node of symbols.flatMap((symbol) => original(symbol).declarations ?? []))
      shown.add(packageOf(node.getSourceFile().fileName) ?? name);
    symbols.flatMap(statementsOf).forEach((node) => reached.add(node));
    return `// ${title}\n${symbols
      .map((symbol) => `export ${symbol.name}`)
      .sort()
      .join('\n')}`;
  });

  /** @param {ts.Node} node */
  function follow(node) {
    if (isHidden(node)) return;
    const symbol = ts.isIdentifier(node) && checker.getSymbolAtLocation(node);
    if (symbol) statementsOf(symbol).forEach((statement) => reached.add(statement));
    ts.forEachChild(node, follow);
  }
  for (const node of reached) follow(node);

  const events = [...reached]
    .filter(ts.isClassDeclaration)
    .flatMap((node) => payloadsOf(node, checker));
  if (events.length > 0) sections.push(`// Events\n${events.sort().join('\n')}`);

  return [...sections, `// Declarations\n${[...reached].map(print).sort().join('\n')}`].join(
    '\n\n',
  );
}

/**
 * A line for each key in the `detail` of each of an element's events, wherever its type is declared.
 * @param {ts.ClassDeclaration} node
 * @param {ts.TypeChecker} checker
 */
function payloadsOf(node, checker) {
  const details = checker.getTypeAtLocation(node).getProperty('~details');
  if (!details || ts.getCombinedModifierFlags(node) & ts.ModifierFlags.Abstract) return [];
  const flags =
    ts.TypeFormatFlags.NoTruncation | ts.TypeFormatFlags.UseAliasDefinedOutsideCurrentScope;
  /** @param {ts.Symbol} symbol */
  const keysOf = (symbol) => checker.getTypeOfSymbol(symbol).getNonNullableType().getProperties();
  return keysOf(details).flatMap((event) =>
    keysOf(event).map((key) => {
      const type = checker.typeToString(checker.getTypeOfSymbol(key), undefined, flags);
      return `${node.name?.text} fliperama-${event.name} detail.${key.name}: ${type}`;
    }),
  );
}

/** Private members are no API; nor are an element's protected ones, which only draw it. @param {ts.Node} node */
function isHidden(node) {
  if (!ts.isClassElement(node)) return false;
  const drawing = /packages\/\w+-element\//.test(node.getSourceFile().fileName);
  const hidden = drawing
    ? ts.ModifierFlags.NonPublicAccessibilityModifier
    : ts.ModifierFlags.Private;
  return (ts.getCombinedModifierFlags(node) & hidden) !== 0;
}

/** @param {ts.Node} node */
function print(node) {
  const shown = ts.isClassDeclaration(node)
    ? ts.factory.updateClassDeclaration(
        node,
        node.modifiers,
        node.name,
        node.typeParameters,
        node.heritageClauses,
        node.members.filter((member) => !isHidden(member)),
      )
    : node;
  return printer
    .printNode(ts.EmitHint.Unspecified, shown, node.getSourceFile())
    .replace(/^(export )?(declare )?/, '')
    .replace(/import\("\.[^"]*"\)\./g, '');
}
