/** Keeps in the address which daily, mission or challenge is on show, so that a reload returns to it. */
import type { ReactiveControllerHost } from 'lit';

const HASH = '#challenge=';

/** A game whose properties follow the player: one that the player has left has no value. */
interface Followed extends ReactiveControllerHost {
  readonly daily?: string | boolean | null;
  readonly mission?: string | number | null;
  readonly challenge?: string | null;
}

/** From now on, the address says what the player has entered or left inside the element. */
export function followInAddress(game: Followed): void {
  game.addController({ hostUpdated: () => writeAddress(game) });
}

function writeAddress({ daily, mission, challenge }: Followed): void {
  const address = new URL(location.href);
  const { searchParams: query } = address;
  for (const [name, value] of Object.entries({ daily, mission })) {
    if (typeof value === 'string' && value !== query.get(name)) query.set(name, value);
  }
  for (const [name, value] of Object.entries({ daily, mission, challenge })) {
    if ((value ?? null) === null && query.has(name)) query.delete(name);
  }
  if (challenge) address.hash = challenge.startsWith(HASH) ? challenge : HASH + challenge;
  else if (address.hash.startsWith(HASH)) address.hash = '';
  if (address.href !== location.href) history.replaceState(null, '', address);
}
