/** What every Fliperama element has: its frame, language, events, errors and live region. */
import { describeProblem, problemsOf, type Lang, type Problem } from '@fliperama/common';
import { LitElement, html, nothing, type CSSResultGroup, type TemplateResult } from 'lit';
import { state } from 'lit/decorators.js';
import { watchLanguage } from './language.ts';
import { theme } from './theme.ts';

const MAX_PROBLEMS_SHOWN = 50;

/**
 * The base of the elements. A subclass draws in `renderGame`, and lists `GameElement.styles` first.
 *
 * @event fliperama-start - A game has begun.
 * @event fliperama-change - The game has moved on.
 * @event fliperama-end - The game is over.
 * @event fliperama-error - Something was refused; `detail` has `code`, `message` and `problems`.
 * @csspart frame - The box around everything.
 * @csspart error - The list of problems.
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
export abstract class GameElement extends LitElement {
  static override styles: CSSResultGroup = theme;

  /** The language of the nearest `lang` attribute. */
  @state() protected language: Lang = 'en';
  /** What `fail` shows. Empty it when the cause is gone. */
  @state() protected problems: readonly Problem[] = [];
  @state() private announcement = '';
  private heldBack?: Event[];
  private connection = new AbortController();

  /** Aborts when the element leaves the page. Give it to listeners and fetches. */
  protected get whileConnected(): AbortSignal {
    return this.connection.signal;
  }

  override connectedCallback(): void {
    this.connection = new AbortController();
    watchLanguage(this, this.whileConnected, (lang) => (this.language = lang));
    super.connectedCallback();
  }

  override disconnectedCallback(): void {
    this.connection.abort();
    super.disconnectedCallback();
  }

  /** Fires `fliperama-<name>`, which bubbles and leaves shadow roots. */
  protected emit(name: 'start' | 'change' | 'end' | 'error', detail: object): void {
    const event = new CustomEvent(`fliperama-${name}`, { detail, bubbles: true, composed: true });
    if (this.heldBack) this.heldBack.push(event);
    else this.dispatchEvent(event);
  }

  /** Events wait for the end of an update, or else a property set by their listener would be missed. */
  protected override performUpdate(): void {
    const events: Event[] = (this.heldBack = []);
    try {
      super.performUpdate();
    } finally {
      this.heldBack = undefined;
      for (const event of events) this.dispatchEvent(event);
    }
  }

  /** Shows what was thrown, and fires `fliperama-error`. */
  protected fail(error: unknown): void {
    const problems = (this.problems = problemsOf(error));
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
      ${this.renderProblems()}${this.renderGame()}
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

/** Registers a tag, unless an earlier copy of the script already has. */
export function define(tag: string, element: CustomElementConstructor): void {
  const registry = globalThis.customElements as CustomElementRegistry | undefined;
  if (!registry?.get(tag)) registry?.define(tag, element);
}
