/** Takes a ghost into the lab and out of it: as a file, a built-in or a link. */
import { MAX_AUTOMATON_BYTES } from '@fliperama/automata';
import type { ReadableFormat } from '@fliperama/automata/formats';
import { download, readFile } from '@fliperama/element-kit';
import type { Draft } from '@fliperama/pacman-dfa';
import { roleOf } from '@fliperama/pacman-dfa/internal';
import type { Lab } from '../lab.ts';
import { MINE } from '../play/stage.ts';
import { linkTo } from './address.ts';
import { readDraft } from './sources.ts';

/** Puts a draft on the bench, and says that the last one is not lost. */
export function openDraft(lab: Lab, draft: Draft, name: string): void {
  lab.bench.open(draft);
  lab.stage.watch(MINE);
  lab.notify(lab.say.files.opened(name));
}

/** Opens a picked or dropped file. A ghost with no name takes the file's. */
export async function openFile(lab: Lab, file: File): Promise<void> {
  try {
    const draft = await readFile(file, MAX_AUTOMATON_BYTES, readDraft);
    const name = draft.name || file.name.replace(/\.\w+$/, '');
    openDraft(lab, { ...draft, name }, file.name);
  } catch (error) {
    lab.fail(error);
  }
}

/** Offers the draft as a file, unless the format cannot hold its faults. */
export function saveFile(lab: Lab, format: ReadableFormat): void {
  const { draft } = lab.bench;
  try {
    download(
      `${draft.name.trim().slice(0, 80) || 'ghost'}.${format.name}`,
      format.write(draft, roleOf(undefined)),
    );
    lab.keeper.unsaved = false;
  } catch (error) {
    lab.fail(error);
  }
}

/** Shows the draft's link, and copies it where the browser allows. */
export async function share(lab: Lab): Promise<void> {
  try {
    const link = linkTo(lab.host, lab.bench.draft);
    lab.notify(lab.say.files.copy, link);
    lab.focus('.link');
    // A page that is not secure has no clipboard, and a user may refuse it. The link is on show.
    const copying = navigator.clipboard?.writeText(link).then(() => true);
    if (await copying?.catch(() => false)) lab.notify(lab.say.files.copied, link);
  } catch (error) {
    lab.fail(error);
  }
}
