/** Registers `<fliperama-ghost-lab>`. */
import { define } from '../shared/game-element.ts';
import { GhostLabElement } from './element.ts';

define('fliperama-ghost-lab', GhostLabElement);

export { GhostLabElement };

declare global {
  interface HTMLElementTagNameMap {
    'fliperama-ghost-lab': GhostLabElement;
  }
}
