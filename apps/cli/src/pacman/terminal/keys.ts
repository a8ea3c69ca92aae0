/** Turns the characters that a raw terminal sends into key names. */

const ARROWS: Readonly<Record<string, string>> = { A: 'up', B: 'down', C: 'right', D: 'left' };
const CONTROLS: Readonly<Record<string, string>> = {
  '\x03': 'ctrl-c',
  '\x04': 'ctrl-d',
  '\x0c': 'ctrl-l',
  '\x1a': 'ctrl-z',
  '\r': 'enter',
  '\n': 'enter',
  ' ': 'space',
};
const ESCAPE = '\x1b';
const LONGEST_SEQUENCE = 32;

/** Reads keys however their characters are split or batched, as over a slow connection. */
export class KeyReader {
  /** The start of an escape sequence whose end has not come yet. */
  private pending = '';

  /** The keys that `text` completes: arrows by direction, a few by name, the rest in lower case. */
  read(text: string): string[] {
    return [...text].flatMap((character) => this.take(character) ?? []);
  }

  private take(character: string): string | undefined {
    const { pending } = this;
    this.pending = '';
    // Terminals start an arrow with ESC [ or ESC O, and put any modifiers before its letter.
    const continues = pending === ESCAPE ? /[[O]/ : /[\d;]/;
    if (character === ESCAPE) this.pending = ESCAPE;
    else if (pending && pending.length < LONGEST_SEQUENCE && continues.test(character)) {
      this.pending = pending + character;
    } else if (pending.length > 1 && character >= ' ') return ARROWS[character];
    else return CONTROLS[character] ?? character.toLowerCase();
    return undefined;
  }
}
