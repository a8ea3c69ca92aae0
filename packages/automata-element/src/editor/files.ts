/** Takes a draft into the editor and out of it: as a file, an example or a link. */
import { MAX_AUTOMATON_BYTES, type Draft } from '@fliperama/automata';
import { download, readFile } from '@fliperama/element-kit';
import type { EditorContext } from './context.ts';
import type { Download } from './options.ts';

/** Puts a draft in the workspace, and says that the last one is not lost. */
export function openDraft(editor: EditorContext, draft: Draft, name: string): void {
  editor.workspace.open(draft);
  editor.listener.opened?.();
  editor.notify(editor.say.files.opened(name));
}

/** Opens a picked or dropped file. A draft with no name takes the file's. */
export async function openFile(editor: EditorContext, file: File): Promise<void> {
  try {
    const draft = await readFile(file, MAX_AUTOMATON_BYTES, editor.options.parse);
    const name = draft.name || file.name.replace(/\.\w+$/, '');
    openDraft(editor, { ...draft, name }, file.name);
  } catch (error) {
    editor.listener.failed(error);
  }
}

/** Offers the draft as a file, unless the format cannot hold its faults. */
export function saveFile(editor: EditorContext, format: Download): void {
  const { draft } = editor.workspace;
  const { noun } = editor.options;
  try {
    download(`${draft.name.trim().slice(0, 80) || noun}.${format.ending}`, format.write(draft));
    if (!format.picture) editor.autosave.unsaved = false;
  } catch (error) {
    editor.listener.failed(error);
  }
}

/** Shows the draft's link, and copies it where the browser allows. */
export async function share(editor: EditorContext): Promise<void> {
  try {
    const link = editor.address.linkTo(editor.workspace.draft);
    editor.notify(editor.say.subject.copy, link);
    editor.focus('.link');
    // A page that is not secure has no clipboard, and a user may refuse it. The link is on show.
    const copying = navigator.clipboard?.writeText(link).then(() => true);
    if (await copying?.catch(() => false)) editor.notify(editor.say.subject.copied, link);
  } catch (error) {
    editor.listener.failed(error);
  }
}
