/** Loads the bots that `bot:./mine.mjs` seats, on the main thread or on a worker. */
import { FliperamaError, defineProblems } from '@fliperama/common';
import { botOf } from '@fliperama/dive-core';
import type { Bot, OwnBots } from '@fliperama/dive-core/bots';
import { botFailure } from '@fliperama/dive-core/internal';
import { usingFile } from '../../shell/file-problems.ts';
import { importModule, moduleUrl } from '../../shell/module.ts';
import { commandProblems } from '../words/index.ts';

const problem = defineProblems(commandProblems);

/** Imports every seat that names a file. Hand the result to `checkBots` and `botMove`. */
export async function loadBots(players: readonly string[], seed: number): Promise<OwnBots> {
  const bots = new Map<string, Bot>();
  for (const name of players) {
    const path = botOf(name);
    if (path && /[./\\]/.test(path) && !bots.has(path))
      bots.set(path, await load(name, path, seed));
  }
  return bots;
}

async function load(name: string, path: string, seed: number): Promise<Bot> {
  const url = usingFile(name, () => moduleUrl(path));
  let bot: unknown;
  try {
    bot = (await importModule(url)).default;
  } catch (error) {
    throw new FliperamaError(botFailure(name, seed, error));
  }
  if (typeof bot !== 'function') throw new FliperamaError(problem('not-a-bot', { name, seed }));
  return bot as Bot;
}
