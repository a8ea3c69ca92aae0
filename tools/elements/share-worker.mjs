/**
 * A page holds its workers' code anyway, for where workers are blocked. So that a classic script does
 * not carry that code a second time as a string, each of its chunks is a function, and the embedded
 * worker is made from the text of the functions that it needs.
 */

const EMBEDDED = '\0embedded-worker';

/** Runs the last of some CommonJS chunks. Its own text is part of the script, and of the worker. */
const LINK = `function(chunks){const loaded=[],load=at=>(loaded[at]||chunks[at](loaded[at]={},load),loaded[at]);load(chunks.length-1)}`;

/**
 * A plugin for a CommonJS build of the entries `page` and `worker`, which it joins into one script.
 * @param {string} fileName
 * @returns {import('vite').Plugin}
 */
export function shareWorker(fileName) {
  return {
    name: 'share-worker',
    enforce: 'pre',
    resolveId: (id) => (id.endsWith('?worker&inline') ? EMBEDDED : undefined),
    load: (id) =>
      id === EMBEDDED
        ? `let address;
          export default function EmbeddedWorker() {
            address ??= URL.createObjectURL(new Blob([WORKER_TEXT()], { type: 'text/javascript' }));
            return new Worker(address);
          }`
        : undefined,
    generateBundle: {
      order: 'post',
      handler(_, bundle) {
        const chunks = Object.values(bundle).filter((file) => file.type === 'chunk');
        for (const chunk of chunks) Reflect.deleteProperty(bundle, chunk.fileName);
        this.emitFile({ type: 'asset', fileName, source: join(chunks) });
      },
    },
  };
}

/** @param {import('vite').Rolldown.OutputChunk[]} chunks */
function join(chunks) {
  const shared = chunks.filter(({ isEntry }) => !isEntry);
  /** @param {{ code: string } | undefined} chunk */
  const wrap = (chunk) => {
    if (!chunk) throw new Error('The entries must be named "page" and "worker".');
    const code = shared.reduce(
      (text, { fileName }, at) =>
        text.replace(new RegExp(`require\\(.\\./${fileName}.\\)`), `require(${at})`),
      chunk.code,
    );
    return `function(exports,require){"use strict";${code}\n}`;
  };
  const [page, worker] = ['page', 'worker'].map((entry) =>
    wrap(chunks.find(({ name, isEntry }) => isEntry && name === entry)),
  );
  return `(function(){
const link=${LINK},shared=[${shared.map(wrap)}];
const WORKER_TEXT=()=>"("+link+")(["+[...shared,${worker}]+"])";
link([...shared,${page}])})();\n`;
}
