/** A React app, and listeners in no framework. */
import type { DiveElement } from '@fliperama/elements/dive';
import '@fliperama/elements/types/react';
import { useRef, useState, type ReactNode } from 'react';

/** Shows who won. */
export function App(): ReactNode {
  const dive = useRef<DiveElement>(null);
  const [winners, setWinners] = useState<readonly string[]>([]);
  return (
    <>
      <fliperama-dive
        ref={dive}
        className="game"
        players={['Ana', 'bot:expert']}
        storage-key="lesson"
        onfliperama-end={(event) => setWinners(event.detail.winners)}
      />
      <fliperama-pacman show-automata onfliperama-end={({ detail }) => detail.score.toFixed()} />
      <p onClick={() => dive.current?.undo()}>{winners.join()}</p>
      {/* @ts-expect-error There is no such difficulty. */}
      <fliperama-pacman difficulty="brutal" />
      {/* @ts-expect-error The state can only be read. */}
      <fliperama-dive state={undefined} />
    </>
  );
}

const elves = document.createElement('fliperama-elves');
elves.addEventListener('fliperama-change', ({ detail }) => detail.elves[0]?.arrows.toFixed());
elves.addEventListener('keydown', (event) => event.key);
// @ts-expect-error Only the dive has winners.
elves.addEventListener('fliperama-end', ({ detail }) => detail.winners);

document.addEventListener(
  'fliperama-end',
  ({ detail }) => 'winners' in detail && detail.winners[0],
);
// @ts-expect-error Any of the games may have ended.
document.addEventListener('fliperama-end', ({ detail }) => detail.winners);
