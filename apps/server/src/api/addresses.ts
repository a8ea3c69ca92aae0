/** Where the server can be reached. */
import type { Server } from 'node:http';
import type { AddressInfo } from 'node:net';
import { networkInterfaces } from 'node:os';

/** The site's address on this computer and, if it listens on every network, on each of those. */
export function addressesOf(server: Server): { local: string; network: string[] } {
  const { address, port } = server.address() as AddressInfo;
  const url = (host: string): string =>
    `http://${host.includes(':') ? `[${host}]` : host}:${port}/`;
  if (address !== '0.0.0.0' && address !== '::') return { local: url(address), network: [] };
  const network = Object.values(networkInterfaces())
    .flatMap((each) => each ?? [])
    .filter(({ family, internal }) => family === 'IPv4' && !internal)
    .map((each) => url(each.address));
  return { local: url('127.0.0.1'), network };
}
