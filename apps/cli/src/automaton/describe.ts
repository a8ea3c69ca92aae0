/** `automaton describe`: the size of a language, its first words, and how many it has of each length. */
import { describeLanguage, writeWord, type Description } from '@fliperama/automata/languages';
import type { Run } from '../shell/command.ts';
import type { Context } from '../shell/context.ts';
import { interruptibly } from '../shell/exit.ts';
import { bar, clip, table } from '../shell/layout.ts';
import type { ReadFlags } from './flags.ts';
import { loadAcceptor } from './load.ts';
import { list, word } from './text.ts';
import { analysisWords } from './words/index.ts';

interface Flags extends ReadFlags {
  readonly first?: number;
  readonly length?: number;
}

const BAR_WIDTH = 20;
const WORD_WIDTH = 60;

/** JSON's numbers are exact only up to 2^53, so a larger count is a string of digits. */
const exact = (count: bigint): number | string =>
  count <= Number.MAX_SAFE_INTEGER ? Number(count) : String(count);

/** Prints the description. */
export const run: Run<Flags> = async (context, flags, [file = '']) => {
  const language = await loadAcceptor(context, file, flags);
  const description = await interruptibly(() =>
    describeLanguage(language, { words: flags.first, maxLength: flags.length }),
  );
  const { alphabet, total, accepted, rejected, counts } = description;
  if (!context.json) {
    for (const line of [...summary(context, description), '', ...chart(context, description)])
      context.print(line);
    return;
  }
  context.printJson({
    kind: language.kind,
    ...description,
    total: total === null ? null : exact(total),
    accepted: accepted.map((symbols) => writeWord(symbols, alphabet)),
    rejected: rejected.map((symbols) => writeWord(symbols, alphabet)),
    counts: counts.map(exact),
  });
};

function summary({ lang, colors }: Context, description: Description): string[] {
  const { alphabet, total, accepted, rejected } = description;
  const say = analysisWords[lang];
  const spelt = alphabet.every((symbol) => [...symbol].length === 1);
  const some = (words: Description['accepted']): string =>
    words.map((it) => clip(word(it, spelt, lang), WORD_WIDTH)).join(', ') || say.noWord;
  const rows = [
    [say.symbols, list(alphabet, lang)],
    [say.firstAccepted, colors.green(some(accepted))],
    [say.firstRejected, colors.red(some(rejected))],
  ];
  const size =
    total === null
      ? say.infinite
      : total === 0n
        ? say.empty
        : say.finite(total.toLocaleString(lang));
  return [colors.bold(size), ...table(rows, 'll').map((line) => `  ${line}`)];
}

/** For each length, how many words are accepted, and what share of all words that is. */
function chart({ lang, colors }: Context, { alphabet, counts }: Description): string[] {
  const rows = counts.map((count, length) => {
    const all = BigInt(alphabet.length) ** BigInt(length);
    const share = count > 0n ? Math.max(Number((count * 1000n) / all), 1) / 1000 : 0;
    const figures = [length, count, all].map((figure) => figure.toLocaleString(lang));
    return [...figures, bar(share, BAR_WIDTH)];
  });
  const head = analysisWords[lang].countHeads.map((text) => colors.dim(text));
  return table([head, ...rows], 'rrrl').map((line) => `  ${line}`);
}
