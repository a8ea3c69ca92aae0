/** What every Fliperama element has: its frame, language, events, errors and live region. */
import {
  defaultLang,
  describeProblem,
  problemsOf,
  type Lang,
  type Problem,
} from '@fliperama/common';
import { LitElement, html, nothing, type CSSResultGroup, type TemplateResult } from 'lit';
import { property, state } from 'lit/decorators.js';
import { keyed } from 'lit/directives/keyed.js';
import { pageCopy } from './content.ts';
import type { GameDetails, Listening } from './events.ts';
import { ignoreRepeats, justUsed, noteGestures, watchPresses } from './gestures.ts';
import { dress } from './home.ts';
import { keepOwnKeys, offerPageKeys } from './keys.ts';
import { languages } from './languages.ts';
import { Parts } from './parts.ts';
import { watchLanguage } from './preferences.ts';
import { themeStyles } from './theme.styles.ts';
import { renderQuestion, type Question } from './unsaved.ts';

const MAX_PROBLEMS_SHOWN = 50;

/* eslint-disable @typescript-eslint/no-unsafe-declaration-merging -- It only types the DOM's methods. */

/**
 * The base of the elements. A subclass draws in `renderGame`, and lists `GameElement.styles` first.
 * It marks with `data-repeats` the controls that are meant for quick presses (see `gestures.ts`), and
 * with `data-keys` the node that listens for the game's keys, unless the element does (see `keys.ts`).
 *
 * @attr page-keys - For a game that is its page's main content: its keys work without a click first.
 * @event fliperama-start - A game has begun.
 * @event fliperama-change - The game has moved on.
 * @event fliperama-end - The game is over.
 * @event fliperama-error - Something was refused; `detail` has `code`, `message` and `problems`.
 * @csspart frame - The box around everything.
 * @csspart error - The list of problems.
 * @csspart question - What is asked before work is replaced.
 * @cssproperty --fliperama-background - The frame's colour.
 * @cssproperty --fliperama-panel - The colour of panels and controls.
 * @cssproperty --fliperama-text - The colour of text.
 * @cssproperty --fliperama-muted - The colour of secondary text.
 * @cssproperty --fliperama-border - The colour of lines.
 * @cssproperty --fliperama-accent - The colour of main buttons and highlights.
 * @cssproperty --fliperama-on-accent - The colour of text on the accent.
 * @cssproperty --fliperama-good - The colour of success.
 * @cssproperty --fliperama-bad - The colour of problems and danger.
 * @cssproperty --fliperama-radius - The roundness of corners.
 * @cssproperty --fliperama-font - The font family.
 */
export abstract class GameElement<Details extends GameDetails = GameDetails> extends LitElement {
  static override styles: CSSResultGroup = themeStyles;

  /** For a game that is its page's main content: its keys work without a click first. */
  @property({ type: Boolean, attribute: 'page-keys' }) pageKeys = false;

  /** The language of the nearest `lang` attribute. */
  @state() protected language: Lang = defaultLang;
  /** What `fail` shows. Empty it when the cause is gone. */
  @state() protected problems: readonly Problem[] = [];
  @state() private announcement = '';
  @state() private question?: Question;
  /** Each failure gets a new box, so that one that repeats is seen and heard again. */
  private failures = 0;
  private warnedOfStorage = false;
  /** What to bring into view after the next update. */
  private toReveal?: string;
  /** Settles when the control that is being pressed is let go. */
  private press?: Promise<void>;
  private heldBack?: Event[];
  private connection = new AbortController();
  /** The language last asked for, which a light module may still be fetching. */
  private wantedLanguage?: Lang;
  /** Holds a light module's first update until `onWords` is called. */
  private firstWords?: Promise<void>;
  private onWords?: () => void;

  /** Gives the code that `onDemand` declares. */
  protected readonly parts = new Parts(this, (problem) => this.report([problem]));

  /** Aborts when the element leaves the page. Give it to listeners and fetches. */
  protected get whileConnected(): AbortSignal {
    return this.connection.signal;
  }

  override connectedCallback(): void {
    this.connection = new AbortController();
    watchLanguage(this, this.whileConnected, (lang) => void this.speak(lang));
    super.connectedCallback();
    const signal = this.whileConnected;
    const root = this.renderRoot as ShadowRoot;
    const { elementStyles } = this.constructor as typeof GameElement;
    dress(root, elementStyles);
    ignoreRepeats(root, signal);
    keepOwnKeys(this, signal);
    noteGestures(this, signal);
    offerPageKeys(this, signal);
    watchPresses(root, signal, (released) => {
      this.press = released;
      void released.then(() => (this.press = undefined));
    });
  }

  /** What is drawn may have styles of its own, which the move to another document has dropped. */
  adoptedCallback(): void {
    this.requestUpdate();
  }

  /** The styles come on each connection, for the document that the element is then in. */
  protected override createRenderRoot(): ShadowRoot {
    const { shadowRootOptions } = this.constructor as typeof GameElement;
    return this.shadowRoot ?? this.attachShadow(shadowRootOptions);
  }

  override disconnectedCallback(): void {
    this.connection.abort();
    this.question?.answer(false);
    super.disconnectedCallback();
  }

  /** Changes the language, once its words are here. */
  private async speak(lang: Lang): Promise<void> {
    this.wantedLanguage = lang;
    this.parts.speak(lang);
    const words = languages[lang];
    if (words && !words.loaded) {
      if (!this.hasUpdated) this.firstWords ??= new Promise((come) => (this.onWords = come));
      await this.parts.load(words);
    }
    if (lang !== this.wantedLanguage) return;
    this.language = lang;
    this.firstWords = undefined;
    this.onWords?.();
  }

  /** Fires `fliperama-<name>`, which bubbles and leaves shadow roots, with a copy of `detail`. */
  protected emit<Name extends keyof Details & string>(name: Name, detail: Details[Name]): void {
    const copies = Object.entries(detail as object).map(([key, value]) => [key, pageCopy(value)]);
    const init = { detail: Object.fromEntries(copies) as object, bubbles: true, composed: true };
    const event = new CustomEvent(`fliperama-${name}`, init);
    if (this.heldBack) this.heldBack.push(event);
    else this.dispatchEvent(event);
  }

  /** Nothing moves while a control is pressed, or its click would land beside it. */
  protected override scheduleUpdate(): Promise<unknown> | undefined {
    const wait = this.firstWords ?? this.press;
    if (wait) return wait.then(() => super.scheduleUpdate());
    void super.scheduleUpdate();
    return undefined;
  }

  /** Events wait for the end of an update, or else a property set by their listener would be missed. */
  protected override performUpdate(): void {
    const events: Event[] = (this.heldBack = []);
    try {
      super.performUpdate();
      if (this.toReveal) {
        this.renderRoot.querySelector(this.toReveal)?.scrollIntoView({ block: 'nearest' });
      }
      this.toReveal = undefined;
    } finally {
      this.heldBack = undefined;
      for (const event of events) this.dispatchEvent(event);
    }
  }

  /**
   * Scrolls what `selector` finds into view after the next update, if the user has just acted in this
   * element. What a script or a timer causes never moves the page.
   */
  protected reveal(selector: string): void {
    if (!justUsed(this)) return;
    this.toReveal = selector;
    this.requestUpdate();
  }

  /**
   * Asks in the element before work is replaced, and resolves to whether the user agreed:
   * `if (await this.ask((lang) => ({ text: words[lang].replaceGame }))) …`. Escape, a later question
   * and the element's removal all answer no.
   */
  protected async ask(words: Question['words']): Promise<boolean> {
    this.question?.answer(false);
    const opener = this.shadowRoot?.activeElement as HTMLElement | null;
    const answered = new Promise<boolean>((resolve) => {
      const answer = (yes: boolean): void => {
        this.question = undefined;
        if (this.shadowRoot?.activeElement?.closest('.question')) opener?.focus();
        resolve(yes);
      };
      this.question = { words, answer };
    });
    this.reveal('.question');
    await this.updateComplete;
    const no = this.renderRoot.querySelector<HTMLElement>('.question [data-no]');
    if (justUsed(this)) no?.focus({ preventScroll: true });
    return answered;
  }

  /** Shows what was thrown, in view of the user who caused it, and fires `fliperama-error`. */
  protected fail(error: unknown): void {
    const problems = (this.problems = problemsOf(error));
    const [first] = problems;
    this.failures++;
    // Storage that is full fails at every move, and the game must stay playable.
    const ofStorage = first?.code === 'storage-failed';
    if (!ofStorage || !this.warnedOfStorage) this.reveal('.error');
    this.warnedOfStorage ||= ofStorage;
    this.report(problems);
  }

  private report(problems: readonly Problem[]): void {
    const [first] = problems;
    if (first) this.emit('error', { code: first.code, message: describeProblem(first), problems });
  }

  /** Has screen readers say `text`. */
  protected announce(text: string): void {
    this.announcement = text;
  }

  /** Draws what is inside the frame. */
  protected abstract renderGame(): unknown;

  protected override render(): TemplateResult {
    return html`<div class="frame" part="frame" lang=${this.language}>
      ${keyed(this.failures, this.renderProblems())}
      ${this.question && renderQuestion(this.question, this.language)}${this.renderGame()}
      <div class="visually-hidden" role="status">${this.announcement}</div>
    </div>`;
  }

  private renderProblems(): unknown {
    if (this.problems.length === 0) return nothing;
    const shown = this.problems.slice(0, MAX_PROBLEMS_SHOWN);
    const hidden = this.problems.length - shown.length;
    return html`<div class="error" part="error" role="alert">
      ${shown.map((problem) => html`<p>${describeProblem(problem, this.language)}</p>`)}
      ${hidden > 0 ? html`<p>… +${hidden}</p>` : nothing}
    </div>`;
  }
}

/** `Details` types the listeners of an element's own events. */
export interface GameElement<Details extends GameDetails = GameDetails> {
  /** Only a type, from which `EventOf` reads. */
  readonly '~details'?: Details;
  addEventListener: Listening<Details, AddEventListenerOptions> & HTMLElement['addEventListener'];
  removeEventListener: Listening<Details, EventListenerOptions> &
    HTMLElement['removeEventListener'];
}

/** Registers a tag, unless an earlier copy of the script already has. */
export function define(tag: string, element: CustomElementConstructor): void {
  const registry = globalThis.customElements as CustomElementRegistry | undefined;
  if (!registry?.get(tag)) registry?.define(tag, element);
}
