/** The box beside the sea that follows a game. */
import { GameElement } from '@fliperama/element-kit';
import { recordStyles } from '@fliperama/element-kit/records';
import { LitElement } from 'lit';
import { property } from 'lit/decorators.js';
import { panelStyles } from './panels.styles.ts';

/** Private to the dive's element. It shows what the records' element hands it. */
export class OutcomeElement extends LitElement {
  static override styles = [GameElement.styles, recordStyles, panelStyles];

  @property({ attribute: false }) content: unknown;

  protected override render(): unknown {
    return this.content;
  }
}
