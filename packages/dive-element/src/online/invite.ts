/** A table's links, to copy or to scan. */
import type { Lang } from '@fliperama/common';
import { isLocalLink, type TableClient } from '@fliperama/dive-core/internal/online';
import { copyField } from '@fliperama/element-kit';
import { html, nothing, type TemplateResult } from 'lit';
import { guard } from 'lit/directives/guard.js';
import { encode } from 'uqr';
import { words } from './words/index.ts';

interface Links {
  readonly client: TableClient;
  readonly copied?: string;
  readonly lang: Lang;
}

type Copied = (link: string) => void;

/** The link for friends. */
export function renderInvite(links: Links, done: Copied): TemplateResult {
  const link = links.client.publicLink;
  const say = words[links.lang];
  return renderLink(
    link,
    say.link,
    isLocalLink(link) ? say.localOnly : say.inviteNote,
    links,
    done,
  );
}

/** A seat's own link, folded away from onlookers. */
export function renderPrivateLink(links: Links, done: Copied): unknown {
  const link = links.client.privateLink;
  const say = words[links.lang];
  if (!link) return nothing;
  return html`<details>
    <summary>${say.otherDevice}</summary>
    ${renderLink(link, say.privateLink, say.privateNote, links, done)}
  </details>`;
}

function renderLink(
  link: string,
  label: string,
  note: string,
  { copied, lang }: Links,
  done: Copied,
): TemplateResult {
  const say = words[lang];
  const copy = async ({ target }: Event): Promise<void> => {
    const field = (target as Element).parentElement?.querySelector('input');
    if (field && (await copyField(field))) done(link);
  };
  return html`<div class="invite" part="invite">
    ${guard([link, lang], () => renderQrCode(link, say.qrCode))}
    <div>
      <small>${note}</small>
      <input
        readonly
        aria-label=${label}
        .value=${link}
        @focus=${({ target }: Event) => (target as HTMLInputElement).select()}
      />
      <button type="button" part="button" @click=${copy}>
        ${copied === link ? say.copied : say.copy}
      </button>
    </div>
  </div>`;
}

/** Always dark on light, whatever the theme, since not every camera reads the reverse. */
function renderQrCode(text: string, label: string): TemplateResult {
  const { data, size } = encode(text, { border: 3 });
  const squares = data.flatMap((row, y) =>
    row.map((dark, x) => (dark ? `M${x} ${y}h1v1h-1z` : '')),
  );
  return html`<svg
    viewBox="0 0 ${size} ${size}"
    role="img"
    aria-label=${label}
    shape-rendering="crispEdges"
  >
    <rect width=${size} height=${size} fill="#fff" />
    <path d=${squares.join('')} fill="#000" />
  </svg>`;
}
