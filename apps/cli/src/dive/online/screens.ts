/** What a terminal shows of an online table: the lobby, the game, and the links as QR codes. */
import type { Lang } from '@fliperama/common';
import type { DiveRecord } from '@fliperama/dive-core';
import { gameWords } from '@fliperama/dive-core/internal';
import {
  clockText,
  connectionText,
  countdownText,
  isLocalLink,
  seatNames,
  seatNotes,
  tableWords,
  waitingText,
  type TableClient,
  type TableState,
} from '@fliperama/dive-core/internal/online';
import { headline } from '@fliperama/dive-core/words';
import { renderUnicodeCompact } from 'uqr';
import type { Context } from '../../shell/context.ts';
import { plain } from '../../shell/plain.ts';
import { fill, terminalSize, textWidth, wrap } from '../../shell/wrap.ts';
import { drawScreen } from '../screen.ts';
import { optionLines, printable, ruleLines } from '../text.ts';
import { onlineWords, terminalWords } from '../words/index.ts';

/** The table, or something that was asked for in its place. */
export type Page = 'table' | 'rules' | 'link' | 'private';

/** The least room for the text beside a QR code. */
const TEXT_WIDTH = 30;

/** The lines above the prompt. `note` is a remark on the last line typed. */
export function drawTable(
  client: TableClient,
  page: Page,
  note: string,
  context: Context,
): string[] {
  const { table, record, privateLink, publicLink } = client;
  const { lang, colors } = context;
  if (!table) return [];
  const goOn = client.isMyTurn ? `${colors.bold(tableWords[lang].yourTurn)} ` : '';
  const back = goOn + terminalWords[lang].pressEnter;
  if (page === 'rules') return [...ruleLines(table.rules, table.air, context, textWidth()), back];
  if (page === 'private' && privateLink)
    return [...drawLink(privateLink, [tableWords[lang].privateNote], context), back];
  if (page !== 'table') return [...drawLink(publicLink, [], context), back];
  const notes = [
    ...wrap(plain(connectionText(client, lang)), textWidth()).map(colors.yellow),
    ...(note ? [note] : []),
  ];
  return record
    ? drawGame(client, table, record, notes, context)
    : [...drawLobby(client, table, context), ...notes];
}

/** A numbered line for each seat. */
export function seatLines({ table, seat }: TableClient, lang: Lang): string[] {
  if (!table) return [];
  const notes = seatNotes(table, seat, lang);
  return seatNames(table, lang).map(
    (name, at) => `${at + 1}. ${plain(name)}${notes[at] ? ` (${notes[at]})` : ''}`,
  );
}

function drawLobby(client: TableClient, table: TableState, context: Context): string[] {
  const { lang, colors } = context;
  const say = onlineWords[lang];
  const commands = client.isHost
    ? say.hostCommands
    : [client.token ? say.guestCommands : say.watcherCommands];
  const text = [
    `${gameWords[lang].ruleNames[table.rules]} · ${clockText(table.clock, lang)}`,
    ...seatLines(client, lang),
    '',
    ...commands,
  ];
  const waiting = wrap(plain(waitingText(client, lang)), textWidth()).map(colors.bold);
  return [...drawLink(client.publicLink, text, context), ...waiting];
}

/** A link over its QR code, with text beside that. Where the code has no room, it is left out. */
function drawLink(link: string, text: readonly string[], { lang, colors }: Context): string[] {
  const code = renderUnicodeCompact(link, { border: 2 }).split('\n');
  const size = code[0]?.length ?? 0;
  const fits = textWidth() >= size + TEXT_WIDTH && terminalSize().rows >= code.length + 3;
  const all = isLocalLink(link) ? [...text, '', tableWords[lang].localOnly] : text;
  const beside = all.flatMap((line) =>
    line ? wrap(line, textWidth() - (fits ? size + 1 : 0)) : '',
  );
  const heading = colors.cyan(plain(link));
  if (!fits) return [heading, ...beside];
  const rows = Array.from({ length: Math.max(code.length, beside.length) }, (_, row) => {
    // The blocks are the code's light squares, so both colours are set, whatever the theme.
    const squares = code[row] ? colors.bgBlack(colors.whiteBright(code[row])) : ' '.repeat(size);
    return `${squares} ${beside[row] ?? ''}`;
  });
  return [heading, ...rows];
}

function drawGame(
  client: TableClient,
  table: TableState,
  record: DiveRecord,
  notes: readonly string[],
  context: Context,
): string[] {
  const { lang, colors } = context;
  const say = onlineWords[lang];
  const { state, events: history, steps } = record;
  const view = printable(state);
  const width = textWidth();
  const isOver = table.stage === 'over';
  const asks = client.isMyTurn || isOver;
  const { secondsLeft } = client;
  const clock = secondsLeft === undefined ? '' : ` (${countdownText(secondsLeft)})`;
  const remarks = seatNotes(table, client.seat, lang);
  const people = seatNames(table, lang).flatMap((name, seat) =>
    remarks[seat] ? `${plain(name)}: ${remarks[seat]}` : [],
  );
  if (table.watchers > 0) people.push(tableWords[lang].watchers(table.watchers));
  const isSeated = client.seat !== undefined;
  const player = table.seats[state.seat];
  const canReplace = client.isHost && !player?.connected && !player?.away;
  const during = client.away ? say.whileAway : canReplace ? say.replace(state.seat + 1) : '';
  const after = isSeated ? say.afterGame : say.afterWatching;
  const question = [
    ...fill(people, width, ' | ').map(colors.dim),
    ...wrap((asks ? headline(view, lang) : plain(waitingText(client, lang))) + clock, width).map(
      colors.bold,
    ),
    ...(client.isMyTurn ? optionLines(view, context, width) : wrap(isOver ? after : during, width)),
    ...notes,
  ];
  const told = history.length - (steps.at(-1)?.events.length ?? 0);
  const online = { keys: isSeated ? say.keys : say.watcherKeys };
  const size = { width, height: terminalSize().rows };
  // The others do not wait for Enter, so of a long piece of news only the last page shows.
  return drawScreen({ state, history, told, question, online }, size, context).at(-1) ?? [];
}
