/** Registers `<fliperama-elves>`. */
import { define } from '../shared/game-element.ts';
import { ElvesElement } from './elves-element.ts';

export { ElvesElement };

define('fliperama-elves', ElvesElement);

declare global {
  interface HTMLElementTagNameMap {
    'fliperama-elves': ElvesElement;
  }
}
