/** The place of an online table in the element. Its code is fetched when it is first drawn. */
import type { Lang } from '@fliperama/common';
import { html, type ReactiveControllerHost, type TemplateResult } from 'lit';
import { loadOnline } from './load-elements.ts';
import type { TableElement } from './online/element.ts';
import { button } from './panels/controls.ts';
import { words } from './words/index.ts';

const TAG = 'fliperama-dive-table';
const PARTS =
  'frame,error,scene,welcome,choices,tools,score,crew,log,rules,button,sound,invite,connection';

type Host = ReactiveControllerHost &
  Element & { server?: string | null; table?: string | null; pageKeys: boolean };

/** Loads the table's element, and hands it the host's attributes. */
export class OnlineSlot {
  private readonly host: Host;
  private loading?: 'begun' | 'failed';

  constructor(host: Host) {
    this.host = host;
  }

  /** The table's element, once it is on show. */
  get element(): TableElement | undefined {
    return this.host.shadowRoot?.querySelector<TableElement>(TAG) ?? undefined;
  }

  /** The table, or how fetching its code is going. */
  render(lang: Lang): TemplateResult {
    const { host } = this;
    if (customElements.get(TAG)) {
      return html`<fliperama-dive-table
        exportparts=${PARTS}
        .server=${host.server}
        .table=${host.table}
        .pageKeys=${host.pageKeys}
        .rulesChanged=${this.redraw}
        @fliperama-table=${({ detail }: CustomEvent<{ table?: string }>) => (host.table = detail.table)}
      ></fliperama-dive-table>`;
    }
    if (!this.loading) this.load();
    const say = words[lang];
    const failed = this.loading === 'failed';
    return html`<div class="frame" part="frame" lang=${lang}>
      <div class="panel row" part="connection" role="status">
        ${failed ? [html`<p>${say.onlineFailed}</p>`, button(say.tryAgain, () => this.load())] : say.onlineLoading}
      </div>
    </div>`;
  }

  private readonly redraw = (): void => this.host.requestUpdate();

  private load(): void {
    this.loading = 'begun';
    this.redraw();
    void loadOnline().then(this.redraw, () => {
      this.loading = 'failed';
      this.redraw();
    });
  }
}
