/** Registers `<fliperama-ghost-lab>`. */
import { GhostLabElement } from './element.ts';
import { define } from '../shared/game-element.ts';

define('fliperama-ghost-lab', GhostLabElement);

export { GhostLabElement };

declare global {
  interface HTMLElementTagNameMap {
    'fliperama-ghost-lab': GhostLabElement;
  }
}
