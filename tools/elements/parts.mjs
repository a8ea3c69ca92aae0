/** What the builds make of `onDemand(() => import('./part.ts'))`, element-kit's mark of a part. */

const PART = /(?<==\s+)onDemand\(\s*\(\) => import\((['"][^'"]+['"])\),?\s*\)/g;

/**
 * A plugin that builds the parts in, so that they are there from the start.
 * @returns {import('vite').Plugin}
 */
export function includeParts() {
  return {
    name: 'include-parts',
    enforce: 'pre',
    transform: {
      filter: { id: /\.ts$/, code: 'onDemand(' },
      handler(source) {
        let imports = '';
        const code = source.replace(PART, (_, file, at) => {
          imports += `\nimport * as part${at} from ${file};`;
          return `onDemand(async () => part${at}, part${at})`;
        });
        return code + imports;
      },
    },
  };
}

/**
 * A browser remembers that an address failed, so each new try at a chunk has another query. Chunks
 * share the counts, so that all get the same copy of one that has come.
 */
const FETCH_CHUNK = `function fetchChunk(file) {
  const failures = (globalThis[Symbol.for('fliperama:failures')] ??= {});
  const tries = failures[file] ?? 0;
  return import(tries ? file + '?retry=' + tries : file).catch((error) => {
    failures[file] = tries + 1;
    throw error;
  });
}
`;

/**
 * A plugin by which a chunk that has failed is really fetched again. A static import can have no new
 * query, so a part also fetches this way what it shares with other parts.
 * @returns {import('vite').Plugin}
 */
export function refetchChunks() {
  const shared = /^import (?:(\{.*\}) from )?("\.\/(?!core-)[^"/]+");$/gm;
  return {
    name: 'refetch-chunks',
    renderChunk(code, { name }) {
      let retrying = code.replace(/\bimport\((?="\.\/)/g, 'fetchChunk(');
      if (name !== 'core') {
        retrying = retrying.replace(
          shared,
          (_, names = '{}', file) =>
            `const ${names.replaceAll(' as ', ': ')} = await fetchChunk(${file});`,
        );
      }
      return retrying === code ? null : FETCH_CHUNK + retrying;
    },
  };
}
