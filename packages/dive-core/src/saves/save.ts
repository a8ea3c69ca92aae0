/** Reads saves. One is read by playing it again, so only a game that the rules allow can come out. */
import {
  FliperamaError,
  MAX_SEED,
  checkWholeNumber,
  defineProblems,
  problemsOf,
  type Source,
} from '@fliperama/common';
import { checkJson, parseJson, type JsonDocument, type JsonPath } from '@fliperama/common/json';
import { array, literal, number, optional, strictObject, string } from 'valibot';
import { legalActions, type DiveAction } from '../game/actions.ts';
import { DiveRecord } from '../game/record.ts';
import { MAX_AIR } from '../game/sea.ts';
import { checkRules, startDive } from '../game/setup.ts';
import type { Step } from '../turn/draft.ts';
import { play } from '../turn/turn.ts';
import { lengthProblems, saveProblems } from '../words/index.ts';
import { FORMAT, MAX_ACTIONS, MAX_SAVE_BYTES, VERSION, drawsOf, spell } from './format.ts';

const problem = defineProblems(saveProblems);
const lengthProblem = defineProblems(lengthProblems);

const draws = { dice: array(number()), finds: array(number()) };
const schema = strictObject({
  format: literal(FORMAT),
  version: literal(VERSION),
  rules: string(),
  players: array(string()),
  air: number(),
  seed: number(),
  script: optional(strictObject(draws)),
  actions: array(string()),
  ...draws,
});

/**
 * An online table's save has its draws as the script. Once an undo has led another way, the next of
 * its finds may be one that cannot come up, and from there the seed gives them.
 */
class SavedDive extends DiveRecord {
  protected override stepAfter(action: DiveAction): Step {
    const { state } = this;
    try {
      return play(state, action);
    } catch {
      const { script, findsDrawn } = state.luck;
      const cut = { dice: script.dice, finds: script.finds.slice(0, findsDrawn) };
      return play({ ...state, luck: { ...state.luck, script: cut } }, action);
    }
  }
}

/** Returns the saved game with its whole past, or refuses it with the reason and the place. */
export function parseSave(source: Source): DiveRecord {
  const document = parseJson(source, MAX_SAVE_BYTES);
  checkHeading(document);
  const save = checkJson(document, schema);
  const at = <Value>(path: JsonPath, read: () => Value): Value => {
    try {
      return read();
    } catch (error) {
      const place = document.placeOf(path);
      throw new FliperamaError(problemsOf(error).map((each) => ({ ...each, ...place })));
    }
  };

  const { players, script } = save;
  const rules = at(['rules'], () => checkRules(save.rules));
  const air = at(['air'], () => checkWholeNumber('air', save.air, 1, MAX_AIR));
  const seed = at(['seed'], () => checkWholeNumber('seed', save.seed, 0, MAX_SEED));
  at(['players'], () => startDive({ rules, players }));
  const record = at(['script'], () => new SavedDive({ rules, players, air, seed, script }));
  save.actions.forEach((text, index) => at(['actions', index], () => replay(record, text)));

  const drawn = drawsOf(record.events);
  for (const list of ['dice', 'finds'] as const) {
    for (let index = 0; index < Math.max(save[list].length, drawn[list].length); index++) {
      const entry = {
        list,
        number: index + 1,
        saved: save[list][index],
        drawn: drawn[list][index],
      };
      if (entry.saved === entry.drawn) continue;
      throw new FliperamaError(problem('altered-draw', entry, document.placeOf([list, index])));
    }
  }
  return record;
}

/** Comes before the schema, since a newer format may have any shape. */
function checkHeading({ value, placeOf }: JsonDocument): void {
  const { format, version, actions } = Object(value) as Record<string, unknown>;
  if (format !== FORMAT) throw new FliperamaError(problem('not-a-save', placeOf(['format'])));
  if (typeof version === 'number' && version > VERSION) {
    throw new FliperamaError(problem('newer-save', version, placeOf(['version'])));
  }
  if (Array.isArray(actions) && actions.length > MAX_ACTIONS) {
    throw new FliperamaError(lengthProblem('too-many-actions', placeOf(['actions'])));
  }
}

function replay(record: DiveRecord, text: string): void {
  const choices = legalActions(record.state);
  const action = choices.find((each) => spell(each) === text);
  if (action) return void record.play(action);
  const number = record.actions.length + 1;
  const legal = choices.map(spell).join(', ');
  throw new FliperamaError(problem('impossible-action', { number, action: text, legal }));
}
