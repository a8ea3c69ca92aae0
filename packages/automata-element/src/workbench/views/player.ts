/** The controls that step through a word or a construction. */
import { html, type TemplateResult } from 'lit';
import { button, icons } from '../../editor/controls.ts';
import type { WorkbenchController } from '../controller.ts';

/** The player's line drawings. */
export const playerIcons = {
  play: 'M5 3v10l8-5z',
  first: 'M4 3v10M12 3 7 8l5 5',
  back: 'M10.5 3l-5 5 5 5',
  next: 'M5.5 3l5 5-5 5',
  last: 'M12 3v10M4 3l5 5-5 5',
};

/** The buttons that go from 0 to `last`. The arrow keys do the same, and Escape ends the stepping. */
export function renderPlayer(
  controller: WorkbenchController,
  at: number,
  last: number,
  move: (to: number) => void,
): TemplateResult {
  const say = controller.say.player;
  const close = (): void => {
    controller.show({ trace: undefined, walk: undefined });
    controller.editor.focus('#tools');
  };
  const go = (to: number): void => {
    if (to >= 0 && to <= last && to !== at) move(to);
  };
  const press = (event: KeyboardEvent): void => {
    if (event.key === 'Escape') close();
    const to = { ArrowLeft: at - 1, ArrowRight: at + 1, Home: 0, End: last }[event.key];
    if (to === undefined || event.ctrlKey || event.metaKey || event.altKey) return;
    event.preventDefault();
    go(to);
  };
  const back = { text: '', repeats: true, idle: at === 0 };
  const ahead = { repeats: true, idle: at >= last };
  return html`<div class="row tight player" role="group" aria-label=${say.label} @keydown=${press}>
    ${button(say.first, () => go(0), { ...back, icon: playerIcons.first })}
    ${button(say.back, () => go(at - 1), { ...back, icon: playerIcons.back })}
    ${button(say.next, () => go(at + 1), { ...ahead, icon: playerIcons.next, primary: true })}
    ${button(say.last, () => go(last), { ...ahead, icon: playerIcons.last, text: '' })}
    ${button(say.close, close, { icon: icons.close, text: '' })}
  </div>`;
}
