/** The assignment that a teacher is writing: its text and files, kept in the browser and checked. */
import { MAX_ASSIGNMENT_BYTES, type Assignment } from '@fliperama/classroom';
import { FliperamaError, decodeText, problemsOf, type Problem } from '@fliperama/common';
import { StoredText, readFile, warnBeforeLeaving } from '@fliperama/element-kit';
import { runPool } from '@fliperama/workers';
import type { Listener } from './setup.ts';
import type { AssignmentFiles } from './task.ts';

const KEY = 'fliperama-teacher:assignment';
const TYPING_PAUSE_MS = 350;

/** Whether a file's text says that it is an assignment. */
export const isAssignment = (text: string): boolean =>
  /format["']?\s*:\s*["']?fliperama-assignment/.test(text);

/** The texts of some files, by their names. */
export async function readTexts(files: readonly File[]): Promise<[string, string][]> {
  const decode = (source: string | Uint8Array): string => decodeText(source, MAX_ASSIGNMENT_BYTES);
  return Promise.all(
    files.map(async (file) => [file.name, await readFile(file, MAX_ASSIGNMENT_BYTES, decode)]),
  );
}

/** While it is being checked, it has no `assignment`, and the `problems` of the last check. */
export class AssignmentDraft {
  written: AssignmentFiles;
  assignment?: Assignment;
  problems: readonly Problem[] = [];
  /** The text has typing in it that is in no file. */
  edited = false;
  private readonly stored = new StoredText(KEY);
  private readonly listener: Listener;
  private unsaved = false;
  private timer?: number;

  constructor(listener: Listener, firstText: string) {
    this.listener = listener;
    this.written = { text: firstText, files: {} };
    this.recall();
  }

  /** Follows other tabs, and guards what could not be stored, until `signal` aborts. */
  watch(signal: AbortSignal): void {
    this.stored.watch(signal, () => this.recall());
    warnBeforeLeaving(signal, () => this.unsaved);
  }

  /** Takes a new text or new files, stores them, and checks them once typing has paused. */
  change(change: Partial<AssignmentFiles>, edited = this.edited): void {
    this.take({ ...this.written, ...change }, edited ? TYPING_PAUSE_MS : 0);
    this.edited = edited;
    this.store();
  }

  /** Notes that the text is in a file. */
  markSaved(): void {
    this.edited = false;
    this.store();
  }

  private store(): void {
    try {
      this.stored.write(JSON.stringify({ version: 1, ...this.written, edited: this.edited }));
      this.unsaved = false;
    } catch (error) {
      this.unsaved = this.edited;
      this.listener.failed(error);
    }
  }

  private recall(): void {
    let { written } = this;
    try {
      const { text, files, edited } = JSON.parse(this.stored.read() ?? '{}');
      if (typeof text === 'string') written = { text, files: { ...files } };
      this.edited = !!edited;
    } catch {
      // What is not ours holds no assignment.
    }
    const isSame = JSON.stringify(written) === JSON.stringify(this.written);
    if (!isSame || !this.assignment) this.take(written, 0);
  }

  private take(written: AssignmentFiles, pause: number): void {
    this.written = written;
    this.assignment = undefined;
    clearTimeout(this.timer);
    this.timer = setTimeout(() => void this.check(written), pause);
    this.listener.changed();
  }

  private async check(written: AssignmentFiles): Promise<void> {
    let assignment: unknown;
    let problems: readonly Problem[] = [];
    try {
      const options = { size: 1, errorClasses: { FliperamaError } };
      [assignment] = await runPool(await this.listener.adapter(), [written], options);
    } catch (error) {
      problems = problemsOf(error);
    }
    if (written !== this.written) return;
    this.assignment = assignment as Assignment | undefined;
    this.problems = problems;
    this.listener.changed();
  }
}
