/** Registers `<fliperama-dive>`. */
import { define } from '../shared/game-element.ts';
import { FliperamaDive } from './dive-element.ts';

export { FliperamaDive };

define('fliperama-dive', FliperamaDive);

declare global {
  interface HTMLElementTagNameMap {
    'fliperama-dive': FliperamaDive;
  }
}
