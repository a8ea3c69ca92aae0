/** The error of a worker that cannot answer. */
import { messages, translated } from './words/index.ts';

/** A worker failed again and again, or was closed. Its `problems` read like the games' own. */
export class WorkerError extends Error {
  override readonly name: string = 'WorkerError';
  readonly code: keyof typeof messages;
  readonly problems: readonly object[];

  constructor(code: keyof typeof messages, reason?: string, options?: ErrorOptions) {
    const sentence = (text: string): string => (reason ? `${text} (${reason}).` : `${text}.`);
    super(sentence(messages[code]), options);
    const translations = Object.fromEntries(
      Object.entries(translated).map(([lang, words]) => [lang, sentence(words[code])]),
    );
    this.code = code;
    this.problems = [{ code, message: this.message, translations }];
  }
}
