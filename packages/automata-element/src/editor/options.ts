/** What an element hands its editor: the kind of automaton that is edited, and whom to tell. */
import type { Dialect, Draft, DraftState } from '@fliperama/automata';
import type { Check } from '@fliperama/automata/analysis';
import type { Packing, StoredWork } from '@fliperama/automata/editing';
import type { Lang, Source } from '@fliperama/common';

/** The sentences that name the thing being edited, which only the element can word. */
export interface SubjectWords {
  /** The label of the name's field, and what stands for an empty name. */
  readonly name: string;
  readonly unnamed: string;
  /** The label of a link's field, and what is said when the link was copied, or could not be. */
  readonly link: string;
  readonly copied: string;
  readonly copy: string;
  /** A link's draft is on show and saving waits, and then the stored work is back. */
  readonly cameInLink: string;
  readonly returned: string;
  /** The button that writes over stored work that cannot be read. */
  readonly replace: string;
  readonly valid: string;
  readonly noTransitions: string;
  /** How to draw, in place of the editor's own hint. */
  readonly hint?: string;
  /** Under a transition whose symbol is not in the alphabet, and over the form that maps them all. */
  readonly foreignSymbol?: string;
  readonly foreignSymbols?: string;
  /** A line about each symbol of the alphabet. */
  readonly symbols?: Readonly<Record<string, string>>;
}

/** A draft to start from. */
export interface Example {
  /** Unlike any other in the list, and no number. */
  readonly id: string;
  readonly label: string;
  readonly draft: () => Draft | undefined;
}

/** Examples under one heading. Those without a heading come first. */
export interface ExampleGroup {
  readonly label?: string;
  readonly examples: readonly Example[];
}

/** A symbol outside the alphabet, and the one that its author may have meant. */
export interface ForeignSymbol {
  readonly written: string;
  readonly guess: string;
}

/** A file that a draft can be saved as. */
export interface Download {
  readonly label: string;
  /** The file's ending, without its dot. */
  readonly ending: string;
  /** It holds only a picture, so the work is still unsaved afterwards. */
  readonly picture?: boolean;
  readonly write: (draft: Draft) => string;
}

/** What is edited, and by which rules. */
export interface EditorOptions<Report extends Check = Check> {
  /** The element's tag without `fliperama-`. Storage keys hold it, so it must never change. */
  readonly id: string;
  /** Names the draft in links, and a file that has no other name. It must never change either. */
  readonly noun: string;
  /** The draft until other work is opened. */
  readonly initial: Draft;
  /** The symbols that a transition can be given. Without them, any label can be typed. */
  readonly symbols?: readonly string[];
  /** How drafts are stored, if not as a controller's. */
  readonly packing?: Packing;
  /** For a controller: gives its moves their glyphs, and its files their kind. */
  readonly dialect?: Dialect;
  words(lang: Lang): SubjectWords;
  check(draft: Draft): Report;
  /** The endings that the file picker offers, if not those of the readable formats. */
  readonly endings?: readonly string[];
  /** Reads a file that the user opens. */
  parse(source: Source): Draft;
  /** Those of `automata/editing`, with refusals in the element's words. */
  makeLinkCode(draft: Draft): string;
  parseLinkCode(code: string): Draft;
  parseStoredWork(text: string): StoredWork;
  /** A symbol as the alphabet spells it, or else as written. */
  spell(symbol: string): string;
  /** Adds a transition, on a symbol of the element's choice. */
  addTransition(draft: Draft, from: string, to: string): Draft;
  /** Copies the transition at `index` to the states that need it. */
  spreadTransition(draft: Draft, index: number): Draft;
  /** Has the last word on a draft that is about to follow `before`, by an edit or by being opened. */
  revise?(draft: Draft, before: Draft, how: 'edited' | 'opened'): Draft;
  /** The files that a "Download" list offers, in place of a button for each readable format. */
  downloads?(lang: Lang): readonly Download[];
  /** What the "Start from" list offers. */
  examples(lang: Lang): readonly ExampleGroup[];
  /** The built-in draft of this name. An unchanged one is not kept among the earlier work. */
  builtIn?(name: string): Draft | undefined;
  /** Asked when the check finds an `unknown-symbol`, to fill in the form that maps them. */
  foreignSymbols?(draft: Draft): readonly ForeignSymbol[];
  /** The fields between a state's name and its transitions, such as its outputs. */
  renderStateFields?(state: DraftState, lang: Lang): unknown;
  /** What else can be done with a draft over foreign symbols, under the form that maps them. */
  renderForeignOffer?(draft: Draft, lang: Lang): unknown;
}

/** What an editor asks of its element, and tells it. */
export interface EditorListener {
  lang(): Lang;
  /** There is something new to draw. */
  changed(): void;
  /** The draft is another. */
  edited(): void;
  /** The user has opened a file or an example. */
  opened?(): void;
  failed(error: unknown): void;
  /** What `failed` reported no longer stands. */
  recovered(): void;
  /** Has screen readers say `text`. */
  announce(text: string): void;
}
