/** The bar at the top: the draft's name, where drafts come from and go to, undo, and the notices. */
import type { Draft } from '@fliperama/automata';
import { emptyDraft } from '@fliperama/automata/editing';
import { readableFormats } from '@fliperama/automata/formats';
import { download, pickFile } from '@fliperama/element-kit';
import { html, nothing, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import type { EditorContext } from './context.ts';
import { button, icons, menu, options, withValue, type Choice } from './controls.ts';
import { openDraft, openFile, saveFile, share } from './files.ts';
import type { Example, ExampleGroup } from './options.ts';

/** The toolbar, with what there is to say beneath it. */
export function renderToolbar(editor: EditorContext): TemplateResult {
  const { workspace } = editor;
  const { past, future } = workspace.history;
  const { files: say, subject } = editor.say;
  const stepper = { text: '', repeats: true };
  const endings =
    editor.options.endings ?? readableFormats.flatMap((format) => format.endings).sort();
  const pick = (): void => pickFile(endings.join(), (file) => void openFile(editor, file));
  return html`<div class="row toolbar" part="toolbar">
      <div class="row tight naming">
        <input
          aria-label=${subject.name}
          title=${subject.name}
          placeholder=${subject.unnamed}
          spellcheck="false"
          .value=${live(workspace.draft.name)}
          @input=${withValue((name) => workspace.change({ ...workspace.draft, name }, 'name'))}
        />
        ${button(say.undo, () => workspace.undo(), { ...stepper, icon: icons.undo, idle: !past.length })}
        ${button(say.redo, () => workspace.redo(), { ...stepper, icon: icons.redo, idle: !future.length })}
      </div>
      <div class="row files">
        ${renderExamples(editor)} ${button(say.open, pick, { icon: icons.open })}
        ${renderDownloads(editor)}
        ${button(say.share, () => void share(editor), { icon: icons.share })}
      </div>
    </div>
    ${renderHold(editor)} ${renderOtherTab(editor)} ${renderLink(editor)}`;
}

/** The element's list of files, or else a button for each format that can be opened again. */
function renderDownloads(editor: EditorContext): unknown {
  const say = editor.say.files;
  const { dialect } = editor.options;
  const downloads = editor.options.downloads?.(editor.lang);
  if (!downloads) {
    return readableFormats.map(({ name, label, write }) => {
      const file = { label, ending: name, write: (draft: Draft) => write(draft, { dialect }) };
      return button(say.download(label), () => saveFile(editor, file), {
        icon: icons.download,
        text: label,
      });
    });
  }
  const entries = downloads.map((file) => button(file.label, () => saveFile(editor, file)));
  return menu(say.downloads, icons.download, entries);
}

/** The "Start from" list: a blank sheet, the element's examples, and the earlier work. */
function renderExamples(editor: EditorContext): TemplateResult {
  const { autosave, lang } = editor;
  const { files: say, subject } = editor.say;
  const earlier = autosave.earlier.map(({ draft, time }, at): Example => {
    const when = new Date(time).toLocaleString(lang, { dateStyle: 'medium', timeStyle: 'short' });
    const label = say.version(draft.name || subject.unnamed, draft.states.length, when);
    return { id: String(at), label, draft: () => draft };
  });
  const groups: ExampleGroup[] = [
    { examples: [{ id: 'empty', label: say.empty, draft: () => emptyDraft }] },
    ...editor.options.examples(lang),
    { label: say.earlier, examples: earlier },
  ];
  const choose = (id: string): void => {
    const example = groups.flatMap(({ examples }) => examples).find((it) => it.id === id);
    if (example) openDraft(editor, example.draft() ?? emptyDraft, example.label);
  };
  const renderGroup = ({ label, examples }: ExampleGroup): unknown => {
    const listed = options(examples.map(({ id, label }): Choice => [id, label]));
    return label && listed.length > 0
      ? html`<optgroup label=${label}>${listed}</optgroup>`
      : listed;
  };
  // The choice stays on show while the list has the focus, so that the arrow keys can go on from it.
  const rest = ({ target }: Event): void => void ((target as HTMLSelectElement).value = '');
  return html`<select aria-label=${say.startFrom} @change=${withValue(choose)} @blur=${rest}>
    <option value="" disabled selected>${say.startFrom}</option>
    ${groups.map(renderGroup)}
  </select>`;
}

/** Asks what to do with stored work that saving would replace. */
function renderHold({
  autosave,
  notify,
  options: { id },
  say: { kept: say, subject },
}: EditorContext): unknown {
  if (!autosave.hold) return nothing;
  const keep = (): void => autosave.settle('workspace');
  const back = (): void => {
    autosave.settle('stored');
    notify(subject.returned);
  };
  const rescue = (): void => download(`${id}-stored.txt`, autosave.text ?? '');
  const choices =
    autosave.hold === 'link'
      ? [button(say.back, back), button(say.keep, keep)]
      : [button(say.rescue, rescue), button(subject.replace, keep)];
  return html`<div class="row notice" part="notice">
    <p role="alert">${autosave.hold === 'link' ? subject.cameInLink : say.unreadable}</p>
    ${choices}
  </div>`;
}

/** Says that another tab's work has taken the place of this one's. */
function renderOtherTab({ autosave, workspace, say }: EditorContext): unknown {
  if (!autosave.displaced) return nothing;
  return html`<div class="row notice pinned" part="notice">
    <p role="alert">${say.kept.otherTab(workspace.draft.name || say.subject.unnamed)}</p>
    ${button(say.kept.bringBack, () => autosave.answerOtherTab(true))}
    ${button(say.files.close, () => autosave.answerOtherTab(false), { icon: icons.close, text: '' })}
  </div>`;
}

/** The link that has just been made. */
function renderLink({ notice, notify, say: { files: say, subject } }: EditorContext): unknown {
  if (!notice?.link) return nothing;
  return html`<div class="row notice" part="notice">
    <p>${notice.text}</p>
    <input class="link" readonly aria-label=${subject.link} .value=${notice.link} />
    ${button(say.close, () => notify(), { icon: icons.close, text: '' })}
  </div>`;
}
