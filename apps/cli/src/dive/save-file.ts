/** `--save`: what may be written over where there is nobody to ask. */
import { FliperamaError } from '@fliperama/common';
import { problemMaker } from '@fliperama/common/internal';
import type { DiveRecord } from '@fliperama/dive-core';
import { MAX_SAVE_BYTES } from '@fliperama/dive-core/internal';
import { parseSave } from '@fliperama/dive-core/saves';
import { readFileSync } from 'node:fs';
import type { Context } from '../shell/context.ts';
import { checkOutput } from '../shell/output.ts';
import type { Match } from './match.ts';
import { optionsOf } from './resume.ts';

const problem = problemMaker({
  'overwrites-file': () => ({
    en: 'This file exists and is not a dive save that can be read, so --save will not write over it. Choose another name, or add --force.',
    'pt-BR':
      'Este arquivo existe e não é um jogo salvo legível, então --save não vai escrever por cima. Escolha outro nome ou acrescente --force.',
  }),
  'save-replaced': (seed: number) => ({
    en: `This held another unfinished game, with seed ${seed}, which is now replaced. --resume goes on with a save.`,
    'pt-BR': `Aqui havia outro jogo inacabado, de semente ${seed}, que foi substituído. --resume continua um jogo salvo.`,
  }),
});

/** Writes the first save. A script that is run again replaces its earlier save, and no other file. */
export function saveUnasked(context: Context, match: Match): void {
  if (!match.file) return;
  const { path: file, overInput, force } = match.file;
  const size = checkOutput(file, match.file);
  const taken = size > 0 && !overInput;
  const earlier = taken && size <= MAX_SAVE_BYTES ? readSave(file) : undefined;
  if (taken && !earlier && !force) throw new FliperamaError(problem('overwrites-file', { file }));
  match.save();
  if (earlier && earlier.state.phase.type !== 'over' && setUpOf(earlier) !== setUpOf(match.record))
    context.report('warning', [problem('save-replaced', earlier.state.luck.seed, { file })]);
}

function readSave(path: string): DiveRecord | undefined {
  try {
    return parseSave(readFileSync(path));
  } catch {
    return undefined;
  }
}

function setUpOf({ state }: DiveRecord): string {
  return JSON.stringify(optionsOf(state));
}
