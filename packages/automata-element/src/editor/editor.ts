/** An automaton's editor, whose toolbar, diagram and forms an element lays out as it likes. */
import type { Draft } from '@fliperama/automata';
import type { Check } from '@fliperama/automata/analysis';
import { acceptDrops } from '@fliperama/element-kit';
import type { LitElement, TemplateResult } from 'lit';
import { editorWords } from '../words/index.ts';
import { Address } from './address.ts';
import { Autosave } from './autosave.ts';
import type { EditorContext, Notice } from './context.ts';
import { DiagramPanel, type DiagramContent } from './diagram-panel.ts';
import { openDraft, openFile } from './files.ts';
import { FocusController } from './focus.ts';
import type { EditorListener, EditorOptions } from './options.ts';
import { renderProblems, renderVerdict } from './problem-list.ts';
import { renderStateForm } from './state-form.ts';
import { renderToolbar } from './toolbar.ts';
import { Workspace } from './workspace.ts';

/**
 * The element lists `editorStyles`, calls {@link AutomatonEditor.connect} and `autosave.use`, and puts
 * the parts in a box of the class `automaton-editor` that hands its keys to `undoKeys`.
 */
export class AutomatonEditor<Report extends Check = Check> {
  /** The draft, with its check, its history and its selection. */
  readonly workspace: Workspace<Report>;
  /** Keeps the draft in the browser's storage. */
  readonly autosave: Autosave;
  private readonly host: LitElement;
  private readonly options: EditorOptions;
  private readonly listener: EditorListener;
  private readonly address: Address;
  private readonly panel: DiagramPanel;
  private readonly focusController: FocusController;
  private notice?: Notice;

  constructor(host: LitElement, options: EditorOptions<Report>, listener: EditorListener) {
    this.host = host;
    this.options = options;
    this.listener = listener;
    this.workspace = new Workspace(options, { ...listener, edited: () => this.edited() });
    this.address = new Address(host, options);
    this.autosave = new Autosave(this.workspace, this.address, options, listener);
    this.panel = new DiagramPanel(host);
    this.focusController = new FocusController(host);
  }

  /**
   * Follows dropped files, links and other tabs until `signal` aborts. Returns whether the default key
   * has changed, because another editor took this one's place in the page while it was away.
   */
  connect(signal: AbortSignal): boolean {
    const moved = this.address.takePlace();
    acceptDrops(this.host, signal, (file) => {
      if (this.autosave.key !== undefined) void openFile(this.context, file);
    });
    this.autosave.watch(signal);
    return moved;
  }

  /** The storage key of an element that names none: one for each page, editor on it and `src`. */
  defaultKey(src?: string): string {
    return this.address.defaultKey(src);
  }

  /** Takes up another draft as a step that can be undone, and says so. */
  open(draft: Draft, name: string): void {
    openDraft(this.context, draft, name);
  }

  /** Shows a notice over the diagram and has it read out; with none, takes it away. */
  readonly notify = (text?: string, link?: string): void => {
    this.notice = text ? { text, link } : undefined;
    this.listener.announce(text ?? '');
    this.listener.changed();
  };

  /** Moves the focus to what `selector` finds, once the change that is under way is drawn. */
  readonly focus = (selector: string): void => this.focusController.request(selector);

  /** A listener for `keydown`. Text fields edit the draft as they are typed in, so it serves them too. */
  readonly undoKeys = (event: KeyboardEvent): void => {
    const key = event.key?.toLowerCase();
    if (!(event.ctrlKey || event.metaKey) || event.altKey || (key !== 'z' && key !== 'y')) return;
    event.preventDefault();
    if (key === 'y' || event.shiftKey) this.workspace.redo();
    else this.workspace.undo();
  };

  /** The name, undo, examples, files and links, with the questions about stored work. */
  renderToolbar(): TemplateResult {
    return renderToolbar(this.context);
  }

  /** The row over the diagram: the element's `controls`, the notice and the switches. */
  renderDiagramHeading(controls?: unknown, readOnly = false): TemplateResult {
    return this.panel.renderHeading(this.context, controls, readOnly);
  }

  /** The diagram, which can be drawn on. */
  renderDiagram(content: DiagramContent = {}): TemplateResult {
    return this.panel.render(this.context, content);
  }

  /** The verdict alone, for a panel without the form. */
  renderVerdict(): TemplateResult {
    return renderVerdict(this.context);
  }

  /** The verdict, the selected state's form, and any problems with a `note` under them. */
  renderForm(note?: string): unknown {
    const { context } = this;
    return [renderVerdict(context), renderStateForm(context), renderProblems(context, note)];
  }

  private edited(): void {
    this.notice = undefined;
    if (this.autosave.hold !== 'unreadable') this.listener.recovered();
    this.autosave.save();
    this.listener.edited();
  }

  private get context(): EditorContext {
    const { options, listener, workspace, autosave, address, notice, notify, focus } = this;
    const lang = listener.lang();
    const say = { ...editorWords[lang], subject: options.words(lang) };
    return { options, listener, workspace, autosave, address, notice, notify, focus, lang, say };
  }
}
