/** What the editor's forms and gestures can show and do. */
import type { Lang } from '@fliperama/common';
import type { editorWords } from '../words/index.ts';
import type { Address } from './address.ts';
import type { Autosave } from './autosave.ts';
import type { EditorListener, EditorOptions, SubjectWords } from './options.ts';
import type { Workspace } from './workspace.ts';

/** A line about what has just been done. */
export interface Notice {
  readonly text: string;
  readonly link?: string;
}

/** The editor as its parts see it. Its functions work apart from it, so they can be destructured. */
export interface EditorContext {
  readonly options: EditorOptions;
  readonly listener: EditorListener;
  readonly workspace: Workspace;
  readonly autosave: Autosave;
  readonly address: Address;
  readonly lang: Lang;
  readonly say: (typeof editorWords)[Lang] & { readonly subject: SubjectWords };
  readonly notice?: Notice;
  /** Shows a notice and has it read out; with none, takes it away. */
  readonly notify: (text?: string, link?: string) => void;
  /** Moves the focus, once the change that is under way is drawn. */
  readonly focus: (selector: string) => void;
}
