/** One game at a terminal: people's choices, bots' turns, and what may be done after it. */
import { botOf, type DiveAction } from '@fliperama/dive-core';
import {
  checkAssist,
  diverName,
  gameWords,
  isBotsTurn,
  isSolvable,
  lastMomentOfDive,
  readingTime,
  type Assist,
} from '@fliperama/dive-core/internal';
import {
  GAME,
  canChallenge,
  recordWords,
  writeDiveChallenge,
} from '@fliperama/dive-core/internal/records';
import { review, type Hints } from '@fliperama/dive-core/solver';
import { headline, parseAnswer } from '@fliperama/dive-core/words';
import type { Context } from '../shell/context.ts';
import { interruptibly } from '../shell/exit.ts';
import { printChallenge } from '../shell/records.ts';
import { textWidth, wrap } from '../shell/wrap.ts';
import { reviewLines } from './analysis/review.ts';
import { Display } from './display.ts';
import type { Lines } from './lines.ts';
import type { Match } from './match.ts';
import { parseRequest, readYesOrNo, reasonFor, withKeys } from './prompts.ts';
import { replay } from './replay.ts';
import { optionLines, printable, ruleLines } from './text.ts';
import { recordsWords, terminalWords } from './words/index.ts';

/** How the conversation ends, or `undefined` while it goes on. */
type Outcome = 'again' | 'quit' | undefined;

/** A remark on the last answer, and whether that was refused. */
interface Note {
  readonly text: string;
  readonly refused: boolean;
}

/** What sets a game apart. */
export interface Occasion {
  /** A line above every question. A game that has one is played once, hides its seed, and ends with no question. */
  readonly title?: string;
  /** A remark under the first question. */
  readonly intro?: string;
  /** Stores a game as it ends, and says whether it is the best so far. */
  readonly keep?: (match: Match) => Promise<boolean>;
}

/** The conversation about one game. */
export class TerminalGame {
  private readonly context: Context;
  private readonly lines: Lines;
  private readonly match: Match;
  private readonly assist: Assist;
  private readonly occasion: Occasion;
  private readonly display: Display;
  /** Only a game's first ending is kept, and not that of a save which was already over. */
  private kept: boolean;
  /** How many events came before the news. */
  private told = 0;
  private advice?: Hints;
  private note?: Note;
  /** Enter was pressed, so bots play on without pauses until it is a person's turn. */
  private hurry = false;

  constructor(
    context: Context,
    lines: Lines,
    match: Match,
    assist: Assist,
    occasion: Occasion = {},
  ) {
    this.context = context;
    this.lines = lines;
    this.match = match;
    this.assist = assist;
    this.occasion = occasion;
    this.kept = match.isOver;
    if (occasion.intro) this.note = { text: occasion.intro, refused: false };
    this.display = new Display(context, lines, assist);
    this.tellLastStep();
  }

  /** Plays until the players leave. Returns whether they want another game. */
  async play(): Promise<boolean> {
    // A save may stand at the end of a dive.
    let outcome = await this.showEndOfDive();
    while (!outcome)
      outcome = await (isBotsTurn(this.match.record.state) ? this.watchBot() : this.askPerson());
    return outcome === 'again';
  }

  private async watchBot(): Promise<Outcome> {
    const { record } = this.match;
    const { canDraw, colors, lang } = this.context;
    const paced = canDraw && !this.hurry;
    if (paced) {
      const say = gameWords[lang];
      const playing = say.botPlaying(diverName(printable(record.state), lang));
      await this.show(
        () => [`${colors.bold(playing)} ${colors.dim(terminalWords[lang].skip)}`],
        readingTime(Infinity),
      );
    }
    const reading = readingTime(record.events.length - this.told);
    const line = await this.lines.pause(paced ? reading : 0);
    if (line && parseRequest(line) === 'quit') return 'quit';
    this.hurry ||= line !== undefined;
    await this.match.playBot();
    // Without a screen to redraw, everything waits to be told at a person's turn.
    if (canDraw) this.tellLastStep();
    return this.showEndOfDive();
  }

  private async askPerson(): Promise<Outcome> {
    if (this.match.isOver) await this.keep();
    const { context, match, note } = this;
    const say = gameWords[context.lang];
    this.hurry = false;
    if (note?.refused && !context.canDraw) context.print(note.text);
    else await this.show(() => this.question(note));
    if (match.isOver && this.occasion.title) return 'quit';
    this.note = undefined;
    // A hint or a complaint redraws the screen, which must not page through the same news again.
    this.told = match.record.events.length;
    const prompt = match.isOver ? withKeys(`${say.playAgain}?`, true, context) : '>';
    const answer = await this.lines.next(`${prompt} `);
    const request = answer === undefined ? 'quit' : parseRequest(answer);
    const { state } = match.record;
    if (request === 'quit') return 'quit';
    if (this.refuses(request)) return undefined;
    if (request === 'rules') {
      await this.display.read(() => [
        say.howToPlay,
        '',
        ...ruleLines(state.rules, state.tank, context, textWidth()),
      ]);
    } else if (request === 'undo') this.undo();
    else if (request === 'replay') await replay(match.record, this.display, this.lines, context);
    else if (request === 'hint' && !match.isOver) this.advice = await match.hints();
    else if (request === 'challenge') await this.challenge();
    else return this.take(answer ?? '', request === 'review');
    return undefined;
  }

  private async keep(): Promise<void> {
    if (this.kept) return;
    this.kept = true;
    if (await this.occasion.keep?.(this.match))
      this.note = { text: recordWords[this.context.lang].bestSoFar, refused: false };
  }

  private async challenge(): Promise<void> {
    const { context, match } = this;
    if (match.isOver && canChallenge(match.record)) {
      printChallenge(context, GAME, writeDiveChallenge(match));
      await this.lines.next(`${terminalWords[context.lang].pressEnter} `);
    } else this.note = { text: recordsWords[context.lang].noChallenge, refused: true };
  }

  /** Whether a request is for help that is off, which is then the next screen's note. */
  private refuses(request: string | undefined): boolean {
    // A review in the middle of a game is as good as a hint.
    const assist = this.match.isOver ? this.assist : { ...this.assist, review: this.assist.hints };
    try {
      if (request === 'hint') checkAssist(assist, 'hints');
      if (request === 'undo' || request === 'review') checkAssist(assist, request);
      return false;
    } catch (error) {
      this.note = { text: reasonFor(error, this.context), refused: true };
      return true;
    }
  }

  private async take(answer: string, wantsReview: boolean): Promise<Outcome> {
    const { context, match } = this;
    let action: DiveAction;
    try {
      if (wantsReview) {
        const result = await interruptibly(() => review(match.record));
        if (!match.isOver) match.helped = true;
        return void (await this.display.read(() => reviewLines(result, context)));
      }
      if (match.isOver) return readYesOrNo(answer, true, context) ? 'again' : 'quit';
      action = parseAnswer(answer, match.record.state);
    } catch (error) {
      const text = answer ? reasonFor(error, context) : terminalWords[context.lang].sayOption;
      this.note = { text, refused: true };
      return undefined;
    }
    // Outside the `try`: a save that cannot be written stops the game, rather than pass as a typo.
    match.play(action);
    this.tellLastStep();
    return this.showEndOfDive();
  }

  /** Holds the picture of a dive that has just ended: until Enter, or for a while if only bots play. */
  private async showEndOfDive(): Promise<Outcome> {
    const { record } = this.match;
    const end = lastMomentOfDive(record, record.actions.length);
    if (!end) return undefined;
    const { canDraw, colors, lang } = this.context;
    const onlyBots = end.state.divers.every(({ name }) => botOf(name) !== undefined);
    if (onlyBots && (this.hurry || !canDraw)) return undefined;

    const say = terminalWords[lang];
    const history = [...record.steps.slice(0, -1), end].flatMap(({ events }) => events);
    const question = [
      `${colors.bold(say.diveOver(end.state.dive))} ${onlyBots ? colors.dim(say.skip) : say.pressEnter}`,
    ];
    const { told } = this;
    const wait = onlyBots ? readingTime(Infinity) : undefined;
    const hidesSeed = !!this.occasion.title;
    await this.display.show(() => ({ state: end.state, history, told, hidesSeed, question }), wait);
    const line = await this.lines.pause(wait);
    this.told = history.length;
    this.hurry = onlyBots && line !== undefined;
    return line && parseRequest(line) === 'quit' ? 'quit' : undefined;
  }

  private undo(): void {
    const { lang } = this.context;
    const refused = !this.match.record.canUndo;
    this.note = {
      text: refused ? terminalWords[lang].nothingToUndo : gameWords[lang].undone,
      refused,
    };
    if (refused) return;
    this.match.undo();
    this.tellLastStep();
  }

  private tellLastStep(): void {
    const { events, steps } = this.match.record;
    this.told = events.length - (steps.at(-1)?.events.length ?? 0);
    this.advice = undefined;
  }

  private question(note?: Note): string[] {
    const { context, match, assist } = this;
    const { colors, lang } = context;
    const view = printable(match.record.state);
    const width = textWidth();
    const { afterSolo, afterGame, orUndo } = terminalWords[lang];
    const reviews = assist.review && isSolvable(view);
    const undoes = assist.undo && match.record.canUndo;
    const after = `${reviews ? afterSolo : afterGame}${undoes ? orUndo : ''}.`;
    const { title = '' } = this.occasion;
    const dare = canChallenge(match.record) ? ` ${recordsWords[lang].offerChallenge}` : '';
    return [
      ...wrap(title, width).map(colors.yellow),
      ...wrap(headline(view, lang), width).map(colors.bold),
      ...optionLines(view, context, width, this.advice),
      ...(match.isOver && !title ? wrap(after + dare, width) : []),
      ...wrap(note?.text ?? '', width).map(note?.refused ? colors.red : colors.cyan),
    ];
  }

  private show(question: () => readonly string[], pageMs?: number): Promise<void> {
    const { state, events: history } = this.match.record;
    const { told } = this;
    const hidesSeed = !!this.occasion.title;
    return this.display.show(
      () => ({ state, history, told, hidesSeed, question: question() }),
      pageMs,
    );
  }
}
