/** Registers `<fliperama-pacman>`. */
import { PacmanElement } from './element.ts';
import { define } from '../shared/game-element.ts';

define('fliperama-pacman', PacmanElement);

export { PacmanElement };

declare global {
  interface HTMLElementTagNameMap {
    'fliperama-pacman': PacmanElement;
  }
}
