/** Registers `<fliperama-elves>`. */
import { ElvesElement } from './element.ts';
import { define } from '../shared/game-element.ts';

define('fliperama-elves', ElvesElement);

export { ElvesElement };

declare global {
  interface HTMLElementTagNameMap {
    'fliperama-elves': ElvesElement;
  }
}
