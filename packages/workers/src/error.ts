/** The error of a worker that cannot answer. */

const wordings = {
  'worker-failed': ['A worker failed repeatedly', 'Um worker falhou várias vezes'],
  'worker-closed': ['The worker is closed', 'O worker foi encerrado'],
} as const;

/** A worker failed again and again, or was closed. Its `problems` read like the games' own. */
export class WorkerError extends Error {
  override readonly name: string = 'WorkerError';
  readonly code: keyof typeof wordings;
  readonly problems: readonly object[];

  constructor(code: keyof typeof wordings, reason?: string, options?: ErrorOptions) {
    const [en, pt] = wordings[code].map((text) => (reason ? `${text} (${reason}).` : `${text}.`));
    super(en, options);
    this.code = code;
    this.problems = [{ code, message: en, translations: { 'pt-BR': pt } }];
  }
}
