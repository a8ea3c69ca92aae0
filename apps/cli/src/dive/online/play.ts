/** `fliperama dive --join` and `--host-on`: finds the table and a seat, then plays there. */
import { FliperamaError, problemsOf } from '@fliperama/common';
import { MAX_DIVERS, checkRules } from '@fliperama/dive-core/internal';
import {
  hostTable,
  parseTableLink,
  request,
  tableWords,
  type TableLink,
  type TableState,
} from '@fliperama/dive-core/internal/online';
import type { Run } from '../../shell/command.ts';
import type { Context } from '../../shell/context.ts';
import { onExit } from '../../shell/exit.ts';
import { UsageError } from '../../shell/failure.ts';
import { checkOutput } from '../../shell/output.ts';
import { plain } from '../../shell/plain.ts';
import { openLines, type Lines } from '../lines.ts';
import { ask } from '../prompts.ts';
import { onlineWords } from '../words/index.ts';
import { playOnScreen } from './at-terminal.ts';
import { playLineByLine } from './from-pipe.ts';
import { network } from './network.ts';
import { Visit, problem } from './visit.ts';

/** The flags of `dive`, as far as online play reads or refuses them. */
export interface OnlineFlags {
  readonly join?: string;
  readonly hostOn?: string;
  readonly name?: string;
  readonly watch?: boolean;
  readonly clock?: number;
  readonly rules?: string;
  readonly air?: number;
  readonly save?: string;
  readonly force?: boolean;
}

/** The flags that make no sense beside each of the two. */
const CONFLICTS = {
  join: ['host-on', 'players', 'seed', 'resume', 'rules', 'air', 'clock', 'assist'],
  'host-on': ['players', 'seed', 'resume', 'watch', 'assist'],
};

/** Runs the command. However it ends, it says how to get the seat back. */
export const run: Run<OnlineFlags> = async (context, flags) => {
  checkFlags(flags);
  const { save, force } = flags;
  if (save !== undefined && checkOutput(save, { kind: 'save', force }) > 0 && !force)
    throw new FliperamaError(problem('save-exists', { file: save }));
  const onScreen = context.interactive && context.canDraw && !context.json;
  const lines = openLines(onScreen);
  try {
    const link = await (flags.join === undefined ? openTable : findSeat)(context, lines, flags);
    if (!link) return;
    const visit = new Visit(link, lines, flags);
    const farewell = onExit(() => {
      if (visit.client.table?.stage !== 'over' && visit.client.status !== 'gone')
        tellWayBack(visit, context);
    });
    try {
      await visit.arrive();
      // A terminal that is killed has no last word, so the scrollback gets the link too.
      if (onScreen) tellWayBack(visit, context);
      await (onScreen ? playOnScreen : playLineByLine)(context, visit);
    } finally {
      if (onScreen) context.print();
      farewell();
      visit.client.close();
    }
  } finally {
    lines.close();
  }
};

/** On standard error, since a script's output is often shared. */
function tellWayBack({ client: { privateLink } }: Visit, { lang }: Context): void {
  if (privateLink) process.stderr.write(`${onlineWords[lang].wayBack(plain(privateLink))}\n`);
}

function checkFlags(flags: OnlineFlags): void {
  const given = Object.keys(flags).map((key) => key.replace('hostOn', 'host-on'));
  const mode = flags.join === undefined ? 'host-on' : 'join';
  const flag = CONFLICTS[mode].find((each) => given.includes(each));
  if (flag) throw new UsageError(problem('flags-conflict', { flag, mode }));
  if (flags.save === '-' || flags.save === '') throw new UsageError(problem('save-needs-name'));
  try {
    if (flags.rules !== undefined) checkRules(flags.rules);
  } catch (error) {
    throw new UsageError(problemsOf(error));
  }
}

async function openTable(
  context: Context,
  lines: Lines,
  flags: OnlineFlags,
): Promise<TableLink | undefined> {
  const { hostOn = '', air, clock } = flags;
  const address = hostOn.includes('://') ? hostOn : `http://${hostOn}`;
  if (!/^https?:/i.test(address) || !URL.canParse(address))
    throw new UsageError(problem('bad-server', hostOn));
  const { origin, pathname } = new URL(address);
  const server = origin + pathname.replace(/(\/[^/]*\.html|\/)?$/, '/');
  const rules = flags.rules === undefined ? undefined : checkRules(flags.rules);
  await request(network, server, 'GET health');
  return withName(context, lines, flags, (name) =>
    hostTable(network, server, { name, rules, air, clock }),
  );
}

/** The link with a seat's token in it, or without one for a watcher. */
async function findSeat(
  context: Context,
  lines: Lines,
  flags: OnlineFlags,
): Promise<TableLink | undefined> {
  const link = parseTableLink(flags.join ?? '');
  if (!link || !URL.canParse(link.server)) throw new UsageError(problem('bad-link'));
  const { server, table } = link;
  const token = flags.watch ? undefined : link.token;
  const { stage, seats } = await request<TableState>(network, server, `GET tables/${table}`, {
    token,
  });
  if (token || flags.watch) return { server, table, token };
  if (stage !== 'waiting' || seats.length >= MAX_DIVERS) {
    context.report('warning', [
      problem(stage === 'waiting' ? 'watching-full' : 'watching-started'),
    ]);
    return link;
  }
  return withName(context, lines, flags, async (name) => {
    const seat = await request<TableLink>(network, server, `POST tables/${table}/seats`, {
      body: { name },
    });
    return { server, table, token: seat.token };
  });
}

/** Uses `--name`, or else asks a person until a name is accepted, or takes a pipe's first line. */
async function withName(
  context: Context,
  lines: Lines,
  { name }: OnlineFlags,
  use: (name: string) => Promise<TableLink>,
): Promise<TableLink | undefined> {
  if (name === undefined && context.interactive && !context.json)
    return ask(context, lines, `${tableWords[context.lang].yourName}:`, use);
  const given = name ?? (process.stdin.isTTY ? undefined : await lines.next());
  if (given === undefined) throw new UsageError(problem('name-needed'));
  return use(given);
}
