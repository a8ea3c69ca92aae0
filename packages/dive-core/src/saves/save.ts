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
import { legalActions } from '../game/actions.ts';
import { DiveRecord } from '../game/record.ts';
import { MAX_AIR } from '../game/sea.ts';
import { checkRules, startDive } from '../game/setup.ts';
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
  const record = at(['script'], () => new DiveRecord({ rules, players, air, seed, script }));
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
