/** A terminal's stay at a table: it waits for the table or for a line, and does what a line asks. */
import {
  FliperamaError,
  checkWholeNumber,
  defaultLang,
  defineProblems,
  langs,
  type Problem,
} from '@fliperama/common';
import { MAX_DIVERS, checkRules } from '@fliperama/dive-core/internal';
import { MAX_CLOCK, TableClient, type TableLink } from '@fliperama/dive-core/internal/online';
import { makeSave } from '@fliperama/dive-core/saves';
import { parseAnswer } from '@fliperama/dive-core/words';
import { checkOutput, writeOutput } from '../../shell/output.ts';
import type { Lines } from '../lines.ts';
import { parseRequest } from '../prompts.ts';
import { SaveFile } from '../save-file.ts';
import { onlineCommands, onlineProblems } from '../words/index.ts';
import { network } from './network.ts';

/** Makes the problems of the online flags and commands. */
export const problem = defineProblems(onlineProblems);

type Command = keyof typeof onlineCommands.en;

/** A line's command in any language, if it has one, and the rest of the line. */
export function parseCommand(line: string): { command?: Command; rest: string } {
  const [word = ''] = line.split(/\s/);
  const commands = Object.keys(onlineCommands[defaultLang]) as Command[];
  // Case and accents do not count.
  const isTyped = (known: string): boolean =>
    known.localeCompare(word, undefined, { sensitivity: 'base' }) === 0;
  const command = commands.find((each) =>
    langs.some((lang) => isTyped(onlineCommands[lang][each])),
  );
  return { command, rest: line.slice(word.length).trim() };
}

/** What the screen and the pipe have in common. */
export class Visit {
  readonly client: TableClient;
  readonly lines: Lines;
  private readonly force?: boolean;
  private readonly file?: SaveFile;
  private savedGame?: number;
  private refusal?: readonly Problem[];
  private wake?: () => void;
  private reading?: Promise<string | undefined>;

  constructor(link: TableLink, lines: Lines, { save, force }: { save?: string; force?: boolean }) {
    this.lines = lines;
    this.force = force;
    this.file = save === undefined ? undefined : new SaveFile(save, { force });
    this.client = new TableClient(network, link, {
      changed: () => this.wake?.(),
      refused: (problems) => (this.refusal = problems),
    });
  }

  /** Waits until the table is known. A socket that never opens is an error, not a wait. */
  async arrive(): Promise<void> {
    while (this.client.status === 'connecting') await this.change();
    if (this.client.status === 'reconnecting')
      throw new FliperamaError(this.client.trouble ?? problem('no-socket'));
    this.check();
  }

  /** Resolves at the table's next change. */
  change(): Promise<void> {
    return new Promise((resolve) => (this.wake = resolve));
  }

  /** The next line, whose `text` is missing at the end of input, or nothing if the table changes first. */
  async line(prompt?: string): Promise<{ text?: string } | undefined> {
    this.reading ??= this.lines.next(prompt);
    const line = await Promise.race([this.reading.then((text) => ({ text })), this.change()]);
    if (line) this.reading = undefined;
    return line ?? undefined;
  }

  /** Throws if the table is gone, and writes a game that has just ended to `--save`. */
  check(): void {
    const { status, trouble, table, record } = this.client;
    if (status === 'gone' && trouble) throw new FliperamaError(trouble);
    if (table?.stage !== 'over' || !record || this.savedGame === table.game) return;
    this.savedGame = table.game;
    this.file?.write(record);
  }

  /** What the server has refused since this was last asked. */
  takeRefusal(): readonly Problem[] | undefined {
    const { refusal } = this;
    this.refusal = undefined;
    return refusal;
  }

  /** Does what a line asks of the table, or throws the reason why not. */
  async obey(line: string): Promise<void> {
    const { client } = this;
    const { command, rest } = parseCommand(line);
    if (['hint', 'undo'].includes(parseRequest(line) ?? ''))
      throw new FliperamaError(problem('no-help-online'));
    switch (command) {
      case 'start':
        return client.start();
      case 'bot':
        return client.addBot(rest || 'careful');
      case 'remove':
        return client.leave(checkWholeNumber(line.split(/\s/)[0] ?? '', rest, 1, MAX_DIVERS) - 1);
      case 'rules':
        return client.setOptions({ rules: checkRules(rest) });
      case 'clock':
        return client.setOptions({ clock: checkWholeNumber('clock', rest, 0, MAX_CLOCK) || null });
      case 'sit':
        if (client.token) throw new FliperamaError(problem('already-seated'));
        return client.sit(rest);
      case 'away':
        if (client.seat === undefined) throw new FliperamaError(problem('unknown-command', line));
        return client.leave();
      case 'resume':
        return client.takeSeat();
      case 'again':
        return client.rematch();
      case 'save':
        return this.save(rest);
      default:
        return this.choose(line);
    }
  }

  private choose(line: string): void {
    const { client } = this;
    if (!client.record || client.table?.stage !== 'playing')
      throw new FliperamaError(problem('unknown-command', line));
    if (!client.isMyTurn) throw new FliperamaError(problem('not-your-turn'));
    client.play(parseAnswer(line, client.record.state));
  }

  private save(file: string): void {
    const { record, table } = this.client;
    const options = { kind: 'save', force: this.force } as const;
    if (!record || table?.stage !== 'over') throw new FliperamaError(problem('not-over'));
    if (file === '' || file === '-') throw new FliperamaError(problem('save-needs-name'));
    if (checkOutput(file, options) > 0 && !this.force)
      throw new FliperamaError(problem('save-exists', { file }));
    writeOutput(file, makeSave(record), options);
  }
}
