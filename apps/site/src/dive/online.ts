/** Online play on the dive's page. The address says where the player is: `?online`, or `?table=ID`. */
import type { Lang } from '@fliperama/common';
import type { DiveElement } from '@fliperama/dive-element';
import { html, nothing } from 'lit';
import { modeWords } from './words/index.ts';

/** Keeps the element and the address in step, and finds out whether a server answers. */
export class OnlinePage {
  private readonly dive: DiveElement;
  private hasServer = false;

  constructor(dive: DiveElement) {
    this.dive = dive;
    const query = new URLSearchParams(location.search);
    dive.table = query.get('table');
    if (query.has('table') || query.has('online')) dive.server = './';
    else void this.findServer();
    dive.addEventListener('fliperama-table', ({ detail: { table } }) => {
      const server = query.get('server');
      const elsewhere = server ? `&${new URLSearchParams({ server })}` : '';
      history.replaceState(null, '', (table ? `?table=${table}` : '?online') + elsewhere);
    });
  }

  /** The link to the other way of playing, if there is one. */
  renderOffer(lang: Lang): unknown {
    const say = modeWords[lang];
    if (this.dive.server) return html`<a class="button" href="dive.html">${say.here}</a>`;
    return this.hasServer ? html`<a class="button" href="?online">${say.online}</a>` : nothing;
  }

  /** A static host answers with the site's own `api/health`, which names no server, and so logs no 404. */
  private async findServer(): Promise<void> {
    const health: unknown = await fetch('api/health')
      .then((response) => response.json())
      .catch(() => undefined);
    this.hasServer = Object(health).server === 'fliperama-dive';
    if (this.hasServer) this.dive.requestUpdate();
  }
}
