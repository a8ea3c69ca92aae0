/** Registers `<fliperama-dive>`. */
import { DiveElement } from './element.ts';
import { define } from '../shared/game-element.ts';

define('fliperama-dive', DiveElement);

export { DiveElement };

declare global {
  interface HTMLElementTagNameMap {
    'fliperama-dive': DiveElement;
  }
}
