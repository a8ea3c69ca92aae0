/** The server in English. What players read is in `dive-core`. */
import { quote } from '@fliperama/common';

/** What the server prints, and its help. */
export const serverWords = {
  listening: (url: string) => `Fliperama is at ${url}`,
  onNetwork: (url: string) => `On this network: ${url}`,
  onlyHere: 'Only this computer can reach it. For friends on your network, add --host 0.0.0.0.',
  withoutSite: 'The site is not built, so only the tables are served.',
  backedUp: (file: string) => `The tables were copied to ${file}`,
  usage: 'Usage: fliperama-server [flags]\n\nServes the site, and tables for the dive online.\n',
  flags: {
    host: 'Where to listen; 0.0.0.0 is every network (127.0.0.1)',
    data: 'The folder of the database (fliperama-data)',
    site: 'A built site to serve in place of our own',
    backup: 'Copy the database to a new file, and exit',
    'allow-origin': 'Another site whose pages may play here; repeatable',
    'trust-proxy': 'A proxy whose X-Forwarded-For is believed; repeatable',
    'id-prefix': 'Starts every table id, for a proxy to route by',
    port: 'The port; 0 takes a free one',
    'keep-days': 'Days before an unchanged table is deleted',
    'idle-seconds': 'Before an unused table leaves memory',
    'host-seconds': 'Before a disconnected host is replaced',
    'ping-seconds': 'For a socket to answer a ping',
    'bot-pause': 'Milliseconds before a bot moves',
    'max-body': 'Bytes in a request or a frame',
    'max-tables': 'Tables in the database',
    'max-sockets': 'Open sockets',
    'address-tables': 'New tables an hour from one address',
    'address-sockets': 'Open sockets from one address',
    'address-requests': 'Requests and frames a minute from one address',
  },
};

/** What stops the server from starting, or from storing. */
export const serverProblems = {
  'unknown-flag': (flag: string) => `${quote(flag)} is not a flag. --help lists them.`,
  'no-value': (flag: string) => `--${flag} needs a value.`,
  'bad-origin': (text: string) =>
    `--allow-origin takes an origin such as https://example.org, not ${quote(text)}.`,
  'bad-proxy': (text: string) =>
    `--trust-proxy takes an address such as 127.0.0.1 or 10.0.0.0/8, not ${quote(text)}.`,
  'bad-prefix': (text: string) =>
    `--id-prefix takes up to 8 letters or digits, not ${quote(text)}.`,
  'no-site': (folder: string) => `--site names ${folder}, which does not exist.`,
  'cannot-listen': (it: { host: string; port: number; reason: string }) =>
    `Cannot listen on ${it.host}, port ${it.port} (${it.reason}). Try another --port or --host.`,
  'data-in-use': 'Another server is using this folder. Stop it, or give this one its own --data.',
  'no-database': 'There is no database here. Name its folder with --data.',
  'damaged-database':
    'This database is damaged, or is not one of tables. It was left as it is. Restore a backup, or move its folder away to start afresh.',
  'newer-database': (it: { found: number; known: number }) =>
    `This database has version ${it.found}, and this server reads up to version ${it.known}. It was left as it is. Update Fliperama.`,
  'disk-full':
    'The disk is full. What was stored is safe, and moves are refused until there is room.',
  'cannot-write': (reason: string) =>
    `Cannot write here (${reason}). Check the disk's free space and the folder's permissions.`,
  'backup-exists': 'This file exists. A backup needs a new name.',
};
