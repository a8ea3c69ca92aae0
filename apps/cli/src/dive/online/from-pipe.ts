/** One online game for a script. A line is read only when the table waits for one. */
import { FliperamaError, checkWholeNumber, problemsOf } from '@fliperama/common';
import { MAX_DIVERS } from '@fliperama/dive-core/internal';
import {
  connectionText,
  waitingText,
  type TableClient,
} from '@fliperama/dive-core/internal/online';
import { headline } from '@fliperama/dive-core/words';
import type { Context } from '../../shell/context.ts';
import { plain } from '../../shell/plain.ts';
import { report } from '../from-pipe.ts';
import { parseRequest } from '../prompts.ts';
import { optionLines, printable, statusLines, storyLines } from '../text.ts';
import { onlineWords } from '../words/index.ts';
import { seatLines } from './screens.ts';
import { parseCommand, type Visit } from './visit.ts';

/** Plays until the game or the input ends. A refused line fails, unless a person typed it. */
export async function playLineByLine(context: Context, visit: Visit): Promise<void> {
  const { client } = visit;
  const tell = narrator(context, client);
  // A guest's lines are moves, even if the host goes and the table passes to them.
  let setsUp = client.isHost;
  let count = 0;
  let returning = false;
  for (;;) {
    visit.check();
    tell();
    const refusal = visit.takeRefusal();
    if (refusal) complain(new FliperamaError(refusal), count, context);
    if (client.table?.stage === 'over') break;
    returning &&= !!client.away;
    const isAway = client.away && !returning;
    const isAsked = client.isMyTurn || isAway || (setsUp && client.table?.stage === 'waiting');
    const line = isAsked ? await visit.line() : await visit.change();
    if (!line) continue;
    const { text } = line;
    count++;
    if (text === undefined || parseRequest(text) === 'quit') break;
    if (client.away) {
      // This line was for a position that the bot has played, so it only takes the seat back.
      client.takeSeat();
      returning = true;
      continue;
    }
    if (text === '') continue;
    try {
      const { command, rest } = parseCommand(text);
      const divers =
        command === 'start' && rest ? checkWholeNumber('start', rest, 1, MAX_DIVERS) : 0;
      while ((client.table?.seats.length ?? 0) < divers) {
        await visit.change();
        visit.check();
        tell();
      }
      await visit.obey(text);
      if (command === 'start') setsUp = false;
    } catch (error) {
      complain(error, count, context);
    }
  }
  if (context.json) context.printJson(resultOf(client));
}

function complain(error: unknown, line: number, context: Context): void {
  if (!process.stdin.isTTY)
    throw new FliperamaError(problemsOf(error).map((each) => ({ ...each, line })));
  context.report('error', problemsOf(error));
}

/** Makes a function that says whatever is new. Under `--json`, only a person hears more than the link. */
function narrator(context: Context, client: TableClient): () => void {
  const { lang, json } = context;
  const warn = (text: string): unknown => process.stderr.write(`${text}\n`);
  const say = json ? (text: string): unknown => process.stdin.isTTY && warn(text) : context.print;
  const said = { connection: '', question: '', events: 0 };
  (json ? warn : say)(onlineWords[lang].linkIs(plain(client.publicLink)));
  if (client.isHost && !client.record && process.stdin.isTTY)
    say(onlineWords[lang].hostCommands.join('\n'));
  return () => {
    const connection = plain(connectionText(client, lang));
    if (connection && connection !== said.connection) warn(connection);
    said.connection = connection;
    const { record } = client;
    if (record && record.events.length > said.events) {
      say(
        storyLines(record.events.slice(said.events), printable(record.state), lang, Infinity).join(
          '\n',
        ),
      );
      said.events = record.events.length;
      said.question = '';
    }
    const question = questionLines(context, client).join('\n');
    if (question && question !== said.question) say(question);
    said.question = question;
  };
}

function questionLines(context: Context, client: TableClient): string[] {
  const { lang } = context;
  if (!client.record) return [...seatLines(client, lang), plain(waitingText(client, lang))];
  if (client.away) return [waitingText(client, lang), onlineWords[lang].whileAway];
  if (!client.isMyTurn && client.table?.stage !== 'over') return [];
  const view = printable(client.record.state);
  return [
    ...statusLines(view, lang, Infinity),
    headline(view, lang),
    ...optionLines(view, context, Infinity),
  ];
}

/** The keys of a game at one screen, without the seed, and with the table's. */
function resultOf({ table, record, seat, publicLink }: TableClient): object {
  return {
    ...(record ? report(record, undefined) : { over: false }),
    seed: undefined,
    table: table?.table,
    link: publicLink,
    stage: table?.stage,
    you: seat ?? null,
  };
}
