/** `<fliperama-automaton>`: the workbench for finite automata and regular expressions. */
import type { Draft } from '@fliperama/automata';
import { FliperamaError, problemsOf, type Problem } from '@fliperama/common';
import {
  GameElement,
  pageCopy,
  childSources,
  fetchSource,
  parseNamed,
  workerChooser,
} from '@fliperama/element-kit';
import { nothing, type PropertyValues } from 'lit';
import { property } from 'lit/decorators.js';
import { editorStyles } from '../editor/editor.styles.ts';
import { AutomatonEditor } from '../editor/editor.ts';
import type { Report } from './check.ts';
import { WorkbenchController } from './controller.ts';
import type { AutomatonDetails } from './events.ts';
import { exampleDraft } from './examples.ts';
import { workbenchOptions } from './options.ts';
import { createTask } from './task.ts';
import { parseContent, parseFile, withTyped, writeWork } from './texts.ts';
import { layoutStyles } from './views/layout.styles.ts';
import { renderWorkbench } from './views/layout.ts';
import { playerStyles } from './views/player.styles.ts';
import { toolsStyles } from './views/tools.styles.ts';
import BenchWorker from './worker.ts?worker&inline';

const SETTINGS = ['content', 'src', 'storageKey', 'workerSrc'];

/**
 * The workbench: draw or type an automaton, test words, and follow each construction.
 *
 * @attr content - What to start from: an expression, or the text of a table, JSON or JFLAP file. Empty, a blank sheet.
 * @attr src - The address of a file to start from.
 * @attr words - The words to test, one on each line with an optional verdict, until the student edits the list.
 * @attr storage-key - Where the work is kept. Empty, it is not kept; absent, each workbench has its own.
 * @attr worker-src - The address of `automaton.worker.js`, where embedded workers are blocked.
 * @event fliperama-start - The student has begun to step through a word; `detail` has `word`.
 * @event fliperama-change - The work is another; `detail` has `valid`, `kind` and `problems`. Read `work` for its text.
 * @event fliperama-end - The stepping has reached its verdict; `detail` has `word` and `accepted`.
 * @csspart toolbar - The bar at the top.
 * @csspart notice - A message under the toolbar.
 * @csspart diagram - The diagram, with a word's or a construction's steps.
 * @csspart editor - The panel in which a state is edited, or an expression or a table typed.
 * @csspart verdict - What kind of automaton it is, with its hints.
 * @csspart problems - The automaton's problems.
 * @csspart tools - The panel that tests, converts, describes and compares.
 * @csspart button - Every button.
 * @cssproperty --fliperama-diagram-height - The diagram's height.
 */
export class AutomatonElement extends GameElement<AutomatonDetails> {
  static override styles = [
    GameElement.styles,
    editorStyles,
    layoutStyles,
    toolsStyles,
    playerStyles,
  ];

  @property() content?: string;
  @property() src?: string;
  @property() words?: string;
  @property({ attribute: 'storage-key' }) storageKey?: string;
  @property({ attribute: 'worker-src' }) workerSrc?: string;

  private readonly listener = {
    lang: () => this.language,
    changed: (): void => this.requestUpdate(),
    failed: (error: unknown): void => this.fail(error),
    announce: (text: string): void => this.announce(text),
  };
  private readonly editor: AutomatonEditor<Report> = new AutomatonEditor(
    this,
    workbenchOptions(
      () => this.editor.workspace,
      () => this.pageDraft,
    ),
    {
      ...this.listener,
      edited: () => this.edited(),
      recovered: () => (this.problems = this.refusals),
    },
  );
  private readonly controller: WorkbenchController = new WorkbenchController(this.editor, {
    ...this.listener,
    emit: (name, detail) => this.emit(name, detail),
    reveal: (selector) => this.reveal(selector),
  });
  private readonly chooseWorker = workerChooser(BenchWorker, createTask);
  private pageDraft?: Draft;
  /** What was wrong with the page's settings. */
  private refusals: readonly Problem[] = [];
  /** The page has given other content since the last reading. */
  private newContent = false;
  private needsLoading = true;
  private loads = 0;

  /** The work as the text of a file that `content`, "Open…" and the command line all read. */
  get work(): string {
    return writeWork(this.editor.workspace.draft);
  }

  /** The automaton as it is drawn, faults and all. For an expression, that is its NFA. */
  get draft(): Draft {
    return pageCopy(this.editor.workspace.draft);
  }

  override connectedCallback(): void {
    super.connectedCallback();
    if (this.editor.connect(this.whileConnected)) this.needsLoading = true;
    this.requestUpdate();
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.controller.jobs.rest();
  }

  protected override willUpdate(): void {
    this.controller.pageWords = this.words ?? '';
    if (this.isConnected) this.controller.jobs.want(this.controller.request);
  }

  protected override updated(changed: PropertyValues): void {
    this.newContent ||= changed.has('content') || changed.has('src');
    if (this.needsLoading || SETTINGS.some((name) => changed.has(name))) void this.load();
  }

  /** Reads the settings. Only the latest reading counts, and the workbench opens without what is refused. */
  private async load(): Promise<void> {
    const { autosave } = this.editor;
    const ticket = ++this.loads;
    const refusals: Problem[] = [];
    this.needsLoading = false;
    const [draft, workerChoice] = await Promise.all([
      this.readPageDraft().catch((error: unknown) => void refusals.push(...problemsOf(error))),
      this.chooseWorker(this.workerSrc),
    ]);
    if (ticket !== this.loads) return;

    this.pageDraft = draft;
    this.refusals = [...refusals, ...workerChoice.refusals];
    const key = this.storageKey ?? this.editor.defaultKey(this.src);
    if (!autosave.hold || key !== autosave.key) this.problems = [];
    if (key !== autosave.key) autosave.use(key, draft ?? this.firstExample());
    else if (draft && this.newContent) autosave.offer(draft);
    this.newContent = false;
    if (this.refusals.length > 0) this.fail(new FliperamaError(this.refusals));
    this.controller.jobs.use(workerChoice.adapter);
    this.requestUpdate();
  }

  /** From `content`, else `src`, else a child script. Empty content counts only with neither of those. */
  private async readPageDraft(): Promise<Draft | undefined> {
    const [child] = await childSources(this);
    const { content, src } = this;
    if (content) return parseNamed('content', content, () => parseContent(content));
    if (src) return fetchSource(src, parseFile);
    if (child)
      return parseNamed(child.name ?? '<script>', child.text, () => parseContent(child.text));
    return content === '' ? parseContent(content) : undefined;
  }

  private firstExample(): Draft {
    const example = exampleDraft('dfa');
    return this.words ? withTyped(example, { words: undefined }) : example;
  }

  private edited(): void {
    const { valid, problems, language } = this.editor.workspace.check;
    this.controller.followDraft();
    this.requestUpdate();
    this.emit('change', { valid, kind: language?.kind, problems });
  }

  protected override renderGame(): unknown {
    return this.editor.autosave.key === undefined ? nothing : renderWorkbench(this.controller);
  }
}
