/** The server's flags, with their defaults. */
import { FliperamaError, checkWholeNumber, type Lang } from '@fliperama/common';
import { isIP } from 'node:net';
import { resolve } from 'node:path';
import { parseArgs } from 'node:util';
import { problem } from './problems.ts';
import { serverWords } from './words/index.ts';

/** Each flag that takes text, with what the help calls its value. */
const TEXTS = {
  host: 'ADDRESS',
  data: 'DIR',
  site: 'DIR',
  backup: 'FILE',
  'allow-origin': 'ORIGIN',
  'trust-proxy': 'ADDRESS',
  'id-prefix': 'TEXT',
};

const MANY = 1_000_000_000;

/** Each flag that takes a whole number. The limits let a class of 60 play from one address. */
const NUMBERS = {
  port: { usual: 8080, min: 0, max: 65_535 },
  'keep-days': { usual: 30, min: 1, max: 100_000 },
  'idle-seconds': { usual: 300, min: 1, max: MANY },
  'host-seconds': { usual: 60, min: 1, max: 86_400 },
  'ping-seconds': { usual: 20, min: 1, max: 3600 },
  'bot-pause': { usual: 700, min: 0, max: 60_000 },
  'max-body': { usual: 2048, min: 256, max: 1_000_000 },
  'max-tables': { usual: 100_000, min: 1, max: MANY },
  'max-sockets': { usual: 10_000, min: 1, max: MANY },
  'address-tables': { usual: 300, min: 1, max: MANY },
  'address-sockets': { usual: 300, min: 1, max: MANY },
  'address-requests': { usual: 12_000, min: 1, max: MANY },
};

/** The name of a flag that takes a value. */
export type Flag = keyof typeof TEXTS | keyof typeof NUMBERS;

/** What the flags say. `serverWords.flags` explains each. */
export interface Settings {
  readonly help: boolean;
  readonly host: string;
  readonly port: number;
  readonly data: string;
  readonly site?: string;
  readonly backup?: string;
  readonly allowOrigins: readonly string[];
  readonly trustProxy: string[] | false;
  readonly idPrefix: string;
  readonly keepDays: number;
  readonly idleMs: number;
  readonly hostMs: number;
  readonly pingMs: number;
  readonly botPauseMs: number;
  readonly maxBody: number;
  readonly maxTables: number;
  readonly maxSockets: number;
  readonly addressTables: number;
  readonly addressSockets: number;
  readonly addressRequests: number;
}

/** Reads the command line, or refuses it with the flag at fault. */
export function parseSettings(args: readonly string[]): Settings {
  const given = readFlags(args);
  const text = (flag: Flag): string | undefined => given.get(flag)?.at(-1);
  const path = (flag: Flag): string | undefined => text(flag) && resolve(text(flag) as string);
  const list = (flag: Flag): string[] => given.get(flag)?.flatMap((it) => it.split(',')) ?? [];
  const number = (flag: keyof typeof NUMBERS): number => {
    const { usual, min, max } = NUMBERS[flag];
    return checkWholeNumber(`--${flag}`, text(flag) ?? usual, min, max);
  };
  const idPrefix = text('id-prefix') ?? '';
  if (!/^\w{0,8}$/.test(idPrefix)) throw new FliperamaError(problem('bad-prefix', idPrefix));
  return {
    help: given.has('help'),
    host: text('host') ?? '127.0.0.1',
    port: number('port'),
    data: path('data') ?? resolve('fliperama-data'),
    site: path('site'),
    backup: path('backup'),
    allowOrigins: list('allow-origin').map(checkOrigin),
    trustProxy: given.has('trust-proxy') && list('trust-proxy').map(checkProxy),
    idPrefix,
    keepDays: number('keep-days'),
    idleMs: number('idle-seconds') * 1000,
    hostMs: number('host-seconds') * 1000,
    pingMs: number('ping-seconds') * 1000,
    botPauseMs: number('bot-pause'),
    maxBody: number('max-body'),
    maxTables: number('max-tables'),
    maxSockets: number('max-sockets'),
    addressTables: number('address-tables'),
    addressSockets: number('address-sockets'),
    addressRequests: number('address-requests'),
  };
}

/** What `--help` prints. */
export function writeHelp(lang: Lang): string {
  const { usage, flags } = serverWords[lang];
  const line = (flag: string, value: string): string =>
    `  ${`--${flag} ${value}`.padEnd(24)}${flags[flag as Flag]}`;
  return [
    usage,
    ...Object.entries(TEXTS).map(([flag, value]) => line(flag, value)),
    ...Object.entries(NUMBERS).map(([flag, { usual }]) => `${line(flag, 'N')} (${usual})`),
  ].join('\n');
}

/** Every value of every flag that was given. */
function readFlags(args: readonly string[]): Map<string, string[]> {
  const known = Object.keys({ ...TEXTS, ...NUMBERS });
  const options = Object.fromEntries(known.map((flag) => [flag, { type: 'string' } as const]));
  const given = new Map<string, string[]>();
  for (const token of parseArgs({ args: [...args], options, strict: false, tokens: true }).tokens) {
    if (token.kind === 'option-terminator') continue;
    if (token.kind === 'positional') throw new FliperamaError(problem('unknown-flag', token.value));
    const { name, rawName, value } = token;
    if (name === 'help' || name === 'h') given.set('help', []);
    else if (!known.includes(name)) throw new FliperamaError(problem('unknown-flag', rawName));
    else if (!value || value.startsWith('--')) throw new FliperamaError(problem('no-value', name));
    else given.set(name, [...(given.get(name) ?? []), value]);
  }
  return given;
}

function checkOrigin(text: string): string {
  // `null` is the origin of a page that was opened as a file.
  if (text === 'null') return text;
  if (/^https?:\/\/[^*]+$/i.test(text) && URL.canParse(text)) return new URL(text).origin;
  throw new FliperamaError(problem('bad-origin', text));
}

function checkProxy(text: string): string {
  if (isIP(text.replace(/\/\d{1,3}$/, '')) > 0) return text;
  throw new FliperamaError(problem('bad-proxy', text));
}
