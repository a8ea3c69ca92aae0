/** The files that the workbench offers. */
import type { WorkbenchDraft } from '@fliperama/automata/editing';
import {
  pictureFormats,
  readableFormats,
  writeLanguage,
  writeTable,
  type Format,
} from '@fliperama/automata/formats';
import { makeLanguage } from '@fliperama/automata/languages';
import { layOut } from '@fliperama/automata/layout';
import type { Lang } from '@fliperama/common';
import type { Download } from '../editor/options.ts';
import { workbenchWords } from '../words/index.ts';
import { definedDraft, drawnDraft, writeWork } from './texts.ts';

/**
 * The draft in each format. What was typed is saved as text, faults and all. While that is faulty the
 * other formats are refused, since the diagram is of an earlier version.
 */
export function downloadsOf(draft: WorkbenchDraft, lang: Lang): Download[] {
  const say = workbenchWords[lang].sources;
  const source = draft.typed?.source;
  const file = (format: Format, picture = false): Download => {
    const ending = format.name === 'tikz' ? 'tex' : format.name;
    const write = (): string => {
      const language = source && makeLanguage(definedDraft(draft));
      if (language?.kind === 'regex' && !picture)
        return writeLanguage(language, format, { lang, layOut });
      return format.write(drawnDraft(draft), { lang, layOut });
    };
    return { label: `${format.title} (.${ending})`, ending, picture, write };
  };
  const text: Download = {
    label: `${say[source ?? 'table']} (.txt)`,
    ending: 'txt',
    write: () => (source ? writeWork(draft) : writeTable(drawnDraft(draft), { lang })),
  };
  return [
    ...readableFormats.map((it) => file(it)),
    text,
    ...pictureFormats.map((it) => file(it, true)),
  ];
}
