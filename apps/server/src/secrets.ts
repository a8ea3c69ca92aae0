/** All that must not be guessed, from the system's secure generator. */
import { MAX_SEED } from '@fliperama/common';
import { hash, randomBytes, randomInt } from 'node:crypto';

/** A table's id or a seat's token: 128 random bits, in 22 characters that suit a link. */
export function newSecret(): string {
  return randomBytes(16).toString('base64url');
}

/** What a seat is known by. The token itself is kept nowhere. */
export function keyOf(token: string): string {
  return hash('sha256', token, 'base64url');
}

/** The seed of a single step's draws, which is forgotten once they are made. */
export function secureSeed(): number {
  return randomInt(MAX_SEED + 1);
}
