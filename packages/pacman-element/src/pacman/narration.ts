/** What a screen reader hears of a game. */
import { formatNumber, type Lang } from '@fliperama/common';
import type { GameEvent, Snapshot } from '@fliperama/pacman-dfa';
import { pageWords, playingWords } from '../words/index.ts';

/** A sentence for an event that matters. Dots would drown out everything else. */
function narrate(event: GameEvent, now: Snapshot, lang: Lang): string | undefined {
  const say = { ...pageWords[lang], ...playingWords[lang] };
  const result = say.result(formatNumber(now.score, lang), now.level);
  const sentences: Partial<Record<GameEvent['type'], string>> = {
    energizer: `${say.scared} ${result}.`,
    death: say.caught(now.lives),
    'extra-life': say.extraLife,
    'level-cleared': `${say.cleared} ${result}.`,
    'game-over': `${say.gameOver}. ${result}.`,
  };
  return sentences[event.type];
}

/** All that there is to say of a frame. */
export function narrateFrame(events: readonly GameEvent[], now: Snapshot, lang: Lang): string {
  return events.flatMap((event) => narrate(event, now, lang) ?? []).join(' ');
}
