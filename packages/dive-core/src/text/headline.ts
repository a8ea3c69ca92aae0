/** Says what a game is waiting on. People's names come out as they were given. */
import type { Lang } from '@fliperama/common';
import { MAX_CARGO, valuesIn, zoneAt } from '../game/sea.ts';
import { diverAt, stackHere, type DiveView } from '../game/state.ts';
import { gameWords } from '../words/index.ts';
import { diverName } from './names.ts';

/** The question that the game is waiting on, or its result once it is over. */
export function headline(view: DiveView, lang: Lang): string {
  const say = gameWords[lang];
  const { phase } = view;
  const { depth, cargo } = diverAt(view);
  const name = diverName(view, lang);
  switch (phase.type) {
    case 'direction':
      return say.askDirection(name);
    case 'hunt': {
      if (view.rules === 'classic') return say.askHunt(name, depth, ...valuesIn(zoneAt(depth)));
      const levels = stackHere(view);
      if (levels.length === 0) return say.askDrop(name);
      const bound = (end: 0 | 1): number =>
        levels.reduce((sum, level) => sum + valuesIn(level - 1)[end], 0);
      return say.askTake(name, levels, bound(0), bound(1));
    }
    case 'find':
      return (cargo.length < MAX_CARGO ? say.askKeep : say.askSwap)(name, phase.value);
    case 'over': {
      const winners = phase.winners.map((seat) => diverAt(view, seat));
      const score = winners[0]?.score ?? 0;
      const result = say.result(
        phase.winners.map((seat) => diverName(view, lang, seat)),
        score,
      );
      const level = view.divers.filter((diver) => diver.score === score);
      const broken = view.rules === 'board' && score > 0 && level.length > winners.length;
      return broken ? `${result} ${say.tieBreak}` : result;
    }
  }
}
