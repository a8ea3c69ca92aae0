/** The bar at the top: the ghost's name, where ghosts come from and go to, undo, and the notices. */
import { readableFormats, type ReadableFormat } from '@fliperama/automata/formats';
import { emptyDraft } from '@fliperama/automata/editing';
import { download, pickFile } from '@fliperama/element-kit';
import { ghostNames } from '@fliperama/pacman-dfa';
import { lessonNames } from '@fliperama/pacman-dfa/internal';
import { ghostLabel, lessonWords } from '@fliperama/pacman-dfa/internal/words';
import { html, nothing, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import type { Lab } from '../lab.ts';
import { openDraft, openFile, saveFile, share } from '../work/files.ts';
import { builtInDraft } from '../work/sources.ts';
import { button, options, withValue, type Choice } from './controls.ts';

/** The toolbar, with what there is to say beneath it. */
export function renderToolbar(lab: Lab): TemplateResult {
  const { bench } = lab;
  const { past, future } = bench.history;
  const say = lab.say.files;
  const endings = readableFormats.flatMap((format) => format.endings).sort();
  const pick = (): void => pickFile(endings.join(), (file) => void openFile(lab, file));
  const save = (format: ReadableFormat): TemplateResult =>
    button(say.download(format.label), () => saveFile(lab, format), {
      icon: 'download',
      text: format.label,
    });
  return html`<div class="row toolbar" part="toolbar">
      <div class="row tight naming">
        <input
          aria-label=${say.name}
          title=${say.name}
          placeholder=${say.unnamed}
          spellcheck="false"
          .value=${live(bench.draft.name)}
          @input=${withValue((name) => bench.change({ ...bench.draft, name }, 'name'))}
        />
        ${button(say.undo, () => bench.undo(), { icon: 'undo', text: '', idle: !past.length })}
        ${button(say.redo, () => bench.redo(), { icon: 'redo', text: '', idle: !future.length })}
      </div>
      <div class="row files">
        ${renderStartingPoints(lab)} ${button(say.open, pick, { icon: 'open' })}
        ${readableFormats.map(save)} ${button(say.share, () => void share(lab), { icon: 'share' })}
      </div>
    </div>
    ${renderHold(lab)} ${renderOtherTab(lab)} ${renderLink(lab)}`;
}

function renderStartingPoints(lab: Lab): TemplateResult {
  const { pageGhost, keeper, lang } = lab;
  const say = lab.say.files;
  const firsts: Choice[] = [['empty', say.empty]];
  if (pageGhost) firsts.push(['page', say.page]);
  const lessons = lessonNames.map((name, at): Choice => [
    name,
    `${at > 0 ? `${at}. ` : ''}${lessonWords[lang][name].title}`,
  ]);
  const ghosts = ghostNames.map((name): Choice => [name, ghostLabel(name, lang)]);
  const earlier = keeper.earlier.map(({ draft: { name, states }, time }, at): Choice => {
    const when = new Date(time).toLocaleString(lang, { dateStyle: 'medium', timeStyle: 'short' });
    return [String(at), say.version(name || say.unnamed, states.length, when)];
  });
  const choose = ({ target }: Event): void => {
    const { value, selectedOptions } = target as HTMLSelectElement;
    const draft =
      value === 'page' ? pageGhost : (builtInDraft(value) ?? keeper.earlier[Number(value)]?.draft);
    openDraft(lab, draft ?? emptyDraft, selectedOptions[0]?.label ?? value);
  };
  // The choice stays on show while the list has the focus, so that the arrow keys can go on from it.
  const rest = ({ target }: Event): void => void ((target as HTMLSelectElement).value = '');
  return html`<select aria-label=${say.startFrom} @change=${choose} @blur=${rest}>
    <option value="" disabled selected>${say.startFrom}</option>
    ${options(firsts)}
    <optgroup label=${say.lessons}>${options(lessons)}</optgroup>
    <optgroup label=${say.ghosts}>${options(ghosts)}</optgroup>
    ${earlier.length > 0 ? html`<optgroup label=${say.earlier}>${options(earlier)}</optgroup>` : nothing}
  </select>`;
}

/** Asks what to do with stored work that saving would replace. */
function renderHold({ keeper, notify, say: { kept: say } }: Lab): unknown {
  if (!keeper.hold) return nothing;
  const keep = (): void => keeper.settle('bench');
  const back = (): void => {
    keeper.settle('stored');
    notify(say.returned);
  };
  const rescue = (): void => download('ghost-lab-stored.txt', keeper.text ?? '');
  const choices =
    keeper.hold === 'link'
      ? [button(say.back, back), button(say.keep, keep)]
      : [button(say.rescue, rescue), button(say.replace, keep)];
  return html`<div class="row notice" part="notice">
    <p role="alert">${say[keeper.hold]}</p>
    ${choices}
  </div>`;
}

/** Says that another tab's work has taken the place of this one's. */
function renderOtherTab({ keeper, bench, say }: Lab): unknown {
  if (!keeper.displaced) return nothing;
  return html`<div class="row notice pinned" part="notice">
    <p role="alert">${say.kept.otherTab(bench.draft.name || say.files.unnamed)}</p>
    ${button(say.kept.bringBack, () => keeper.answerOtherTab(true))}
    ${button(say.files.close, () => keeper.answerOtherTab(false), { icon: 'close', text: '' })}
  </div>`;
}

/** The link that has just been made. */
function renderLink({ notice, notify, say: { files: say } }: Lab): unknown {
  if (!notice?.link) return nothing;
  return html`<div class="row notice" part="notice">
    <p>${notice.text}</p>
    <input class="link" readonly aria-label=${say.link} .value=${notice.link} />
    ${button(say.close, () => notify(), { icon: 'close', text: '' })}
  </div>`;
}
