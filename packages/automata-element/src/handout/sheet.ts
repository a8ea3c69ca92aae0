/** A student's work on one question: its editor, where it is kept, and the file that it makes. */
import type { Draft } from '@fliperama/automata';
import { isBlank } from '@fliperama/automata/editing';
import type { Question } from '@fliperama/classroom';
import { StoredText, recall } from '@fliperama/element-kit';
import type { SheetKind } from './sheet-kind.ts';

/** What the key of every handout's work begins with. It must never change. */
export const KEY_PREFIX = 'fliperama-handout:';

/** The editor is made when its question is first shown, and then stays, with its history. */
export class Sheet {
  readonly question: Question;
  editor?: ReturnType<SheetKind['create']>;
  private readonly kind: SheetKind;
  /** What the keys of all wordings of this question share. */
  private readonly family: string;
  private readonly key: string;
  /** The first draft that the editor showed. */
  private opening?: Draft;

  constructor(title: string, question: Question, kind: SheetKind) {
    this.question = question;
    this.kind = kind;
    // Pages on a disk share one storage, and many a list is called "List 1", so the task counts too.
    this.family = KEY_PREFIX + JSON.stringify([title, question.id, question.controller]);
    this.key = this.family + JSON.stringify([question.task, question.alphabet]);
  }

  /** Makes the editor in `parent`, unless there is one. */
  open(parent: Element): void {
    if (this.editor) return;
    const editor = (this.editor = this.kind.create(this.question));
    editor.setAttribute('storage-key', this.key);
    editor.addEventListener('fliperama-change', () => (this.opening ??= editor.draft));
    parent.append(editor);
  }

  /** Whether the student has done anything. Where storage is blocked, only the editor knows. */
  get begun(): boolean {
    return !!recall(this.key) || (!!this.opening && this.opening !== this.editor?.draft);
  }

  /** The file to hand in, if there is any work. Throws if it cannot be read or written. */
  write(): string | undefined {
    if (!this.begun) return undefined;
    const shown = this.opening && this.editor?.draft;
    const draft = shown ?? this.kind.parseStored(recall(this.key) ?? '');
    return isBlank(draft) ? undefined : this.kind.write(draft);
  }

  /** What is stored for another wording of this question, as before the teacher mended a slip. */
  get otherVersion(): string | undefined {
    const [key] = this.begun ? [] : this.storedKeys;
    return key && recall(key);
  }

  /** Copies that work here. The editor has to be opened again. */
  takeOtherVersion(): void {
    const text = this.otherVersion;
    if (!text) return;
    new StoredText(this.key).write(text);
    this.close();
  }

  /** Removes the work from the browser. The editor has to be opened again. */
  erase(): void {
    this.close();
    for (const key of this.storedKeys) localStorage.removeItem(key);
  }

  /** Those of every wording. */
  private get storedKeys(): string[] {
    try {
      return Object.keys(localStorage).filter((key) => key.startsWith(this.family));
    } catch {
      return [];
    }
  }

  private close(): void {
    this.editor?.remove();
    this.editor = this.opening = undefined;
  }
}
