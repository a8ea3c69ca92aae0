/** Fetches an element's parts, and offers another try when one does not come. */
import { defaultLang, defineProblems, type Lang, type Problem } from '@fliperama/common';
import { html, nothing, render, type LitElement } from 'lit';
import { justUsed } from './gestures.ts';
import { dress } from './home.ts';
import type { Part, PartModule } from './on-demand.ts';
import { loadProblems, loadWords } from './words/index.ts';

const problem = defineProblems(loadProblems);

/** One element's way to its parts. It draws its own notice, as the element may have no words yet. */
export class Parts {
  private readonly host: LitElement;
  private readonly onFailure: (problem: Problem) => void;
  private readonly loading = new Map<object, Promise<unknown>>();
  /** What resumes each fetch that has failed. */
  private readonly stalled: (() => void)[] = [];
  private notice?: HTMLElement;
  private lang: Lang = defaultLang;

  constructor(host: LitElement, onFailure: (problem: Problem) => void) {
    this.host = host;
    this.onFailure = onFailure;
  }

  /** A part's module if it is here. If not, it is fetched, and the element is then drawn again. */
  get<Module extends PartModule>(part: Part<Module>): Module | undefined {
    const { loaded } = part;
    if (!loaded) void this.load(part);
    if (this.host.shadowRoot) dress(this.host.shadowRoot, loaded?.styles ?? []);
    return loaded;
  }

  /** Resolves to a part's module. After a failure it waits for the user's retry, and never rejects. */
  async load<Module extends PartModule>(part: Part<Module>): Promise<Module> {
    if (!part.loaded && !this.loading.has(part)) this.loading.set(part, this.fetch(part));
    return part.loaded ?? (this.loading.get(part) as Promise<Module>);
  }

  /** Sets the notice's language. */
  speak(lang: Lang): void {
    this.lang = lang;
    if (this.stalled.length > 0) this.draw();
  }

  private async fetch<Module extends PartModule>(part: Part<Module>): Promise<Module> {
    while (!part.loaded) {
      try {
        part.loaded = await part.fetch();
      } catch {
        await new Promise<void>((resume) => {
          this.stalled.push(resume);
          this.draw();
          if (justUsed(this.host)) this.notice?.scrollIntoView({ block: 'nearest' });
          this.onFailure(problem('load-failed'));
        });
      }
    }
    this.host.requestUpdate();
    return part.loaded;
  }

  private draw(): void {
    const retry = (): void => {
      for (const resume of this.stalled.splice(0)) resume();
      this.draw();
    };
    const content = html`<div class="error row" part="error" role="alert" lang=${this.lang}>
      ${loadProblems[this.lang]['load-failed']}
      <button part="button" @click=${retry}>${loadWords[this.lang].retry}</button>
    </div>`;
    this.notice ??= document.createElement('div');
    this.host.shadowRoot?.prepend(this.notice);
    render(this.stalled.length > 0 ? content : nothing, this.notice);
  }
}
