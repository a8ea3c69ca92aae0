/** Opens and saves replays as files. */
import { download, readFile } from '@fliperama/element-kit';
import { playingWords } from '../words/index.ts';
import { mayLeave, type Host } from './host.ts';
import { readersPart } from './parts.ts';

/** Plays a replay file. One that is refused or declined leaves the game as it was. */
export async function openReplay(host: Host, file: File): Promise<void> {
  const { MAX_REPLAY_BYTES, parseReplay } = await host.parts.load(readersPart);
  const replay = await readFile(file, MAX_REPLAY_BYTES, parseReplay);
  if (!(await mayLeave(host, (lang) => playingWords[lang].replace))) return;
  host.element.replay = replay;
  await host.element.play();
}

/** Downloads the game so far. */
export function saveReplay({ element }: Host): void {
  download(`pacman-${element.snapshot?.score}.replay.json`, element.record() ?? '');
}
