/** Links to tables: `https://host/dive.html?table=ID`, and the private one that adds `#seat=TOKEN`. */

/** What a link names. */
export interface TableLink {
  /** The address of the site, ending in `/`. Requests go to `api/…` under it. */
  readonly server: string;
  readonly table: string;
  /** Only in a private link. It is in the fragment, which browsers never send. */
  readonly token?: string;
}

/** The link to share or, with a token, the private link that moves a seat to another device. */
export function writeTableLink({ server, table, token }: TableLink): string {
  const link = `${server.replace(/\/?$/, '/')}dive.html?table=${encodeURIComponent(table)}`;
  return token === undefined ? link : `${link}#seat=${encodeURIComponent(token)}`;
}

/** Reads either kind of link. Anything else gives `undefined`. */
export function parseTableLink(text: string): TableLink | undefined {
  const link = text.trim();
  const server = /^https?:\/\/[^/?#\s]+\/(?:[^?#\s]*\/)?/i.exec(link)?.[0];
  const table = /[?&]table=([\w-]+)/.exec(link)?.[1];
  const token = /[#&]seat=([\w-]+)/.exec(link)?.[1];
  if (server === undefined || table === undefined) return undefined;
  return token === undefined ? { server, table } : { server, table, token };
}
