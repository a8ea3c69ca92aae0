/** `<fliperama-handout>`: an assignment as a student solves it and hands it in. */
import { createMarkingTask, zipAnswers } from '@fliperama/classroom';
import type { Assignment, Judge } from '@fliperama/classroom';
import { FliperamaError, problemsOf, type Problem } from '@fliperama/common';
import { GameElement, StoredText, workerChooser } from '@fliperama/element-kit';
import { runPool } from '@fliperama/workers';
import { state } from 'lit/decorators.js';
import { saveFile } from '../assignment-files.ts';
import { handoutWords } from '../words/index.ts';
import { handoutStyles } from './handout.styles.ts';
import { workbenchSheet, type SheetKind } from './sheet-kind.ts';
import { KEY_PREFIX, Sheet } from './sheet.ts';
import { renderHandout, type Check, type Receipt } from './view.ts';

/** What a handout needs from whoever composes it. */
export interface HandoutSetup {
  /** A worker that serves `createMarkingTask` with the same judge. */
  readonly Worker: new () => Worker;
  readonly judge?: Judge;
  /** The editor of the judge's controllers. */
  readonly controllerSheet?: SheetKind;
}

/** The handout. Its editors are its children, so that they follow the page's language. */
export class HandoutElement extends GameElement {
  static override styles = [GameElement.styles, handoutStyles];

  @state() private current: Sheet;
  @state() private receipt?: Receipt;
  private readonly assignment: Assignment;
  private readonly judge?: Judge;
  private readonly sheets: readonly Sheet[];
  private readonly checks = new Map<Sheet, Check>();
  private readonly chooseWorker;
  private readonly storedName = new StoredText(`${KEY_PREFIX}name`);
  private name = this.storedName.read() ?? '';

  constructor(assignment: Assignment, { Worker, judge, controllerSheet }: HandoutSetup) {
    super();
    this.assignment = assignment;
    this.judge = judge;
    this.sheets = assignment.questions.map((question) => {
      const kind = (question.controller && controllerSheet) || workbenchSheet;
      return new Sheet(assignment.title, question, kind);
    });
    this.chooseWorker = workerChooser(Worker, () => createMarkingTask(judge));
    // A reload comes back to the same question. The address is the editors', for their links.
    const wanted: unknown = history.state?.question;
    this.current = (this.sheets.find((it) => it.question.id === wanted) ?? this.sheets[0]) as Sheet;
  }

  override connectedCallback(): void {
    super.connectedCallback();
    const signal = this.whileConnected;
    this.addEventListener('fliperama-change', () => this.edited(), { signal });
    addEventListener('storage', () => this.edited(), { signal });
  }

  protected override updated(): void {
    this.current.open(this);
    for (const sheet of this.sheets)
      sheet.editor?.toggleAttribute('hidden', sheet !== this.current);
  }

  /** A verdict and a receipt stand only for the work that they were given for. */
  private edited(): void {
    for (const [sheet, check] of this.checks) check.outdated = textOf(sheet) !== check.text;
    const { receipt, sheets } = this;
    if (receipt?.texts.some((text, at) => textOf(sheets[at] as Sheet) !== text))
      this.receipt = { ...receipt, texts: [], outdated: true };
    this.requestUpdate();
  }

  private show(sheet: Sheet): void {
    this.current = sheet;
    history.replaceState({ question: sheet.question.id }, '');
  }

  private async check(): Promise<void> {
    const sheet = this.current;
    const text = sheet.write();
    const check: Check = { text };
    this.checks.set(sheet, check);
    this.requestUpdate();
    if (text === undefined) return;
    const assignment = { ...this.assignment, questions: [sheet.question] };
    const job = { assignment, students: [[{ file: sheet.question.id, source: text }]] };
    try {
      const { adapter } = await this.chooseWorker();
      [check.mark] = (await runPool(adapter, [job], { size: 1 })).flat(2).map((it) => it.mark);
    } catch (error) {
      this.checks.delete(sheet);
      throw error;
    }
  }

  /** An answer that cannot be written is named, and the others still go. */
  private download(): void {
    const problems: Problem[] = [];
    const answers = new Map<string, string>();
    const texts = this.sheets.map((sheet) => {
      const { id } = sheet.question;
      try {
        const text = sheet.write();
        if (text !== undefined) answers.set(id, text);
      } catch (error) {
        problems.push(...problemsOf(error).map((it) => ({ ...it, file: id })));
      }
      return answers.get(id);
    });
    const file = answers.size > 0 ? saveFile(this.name, 'zip', [zipAnswers(answers)]) : undefined;
    const missing = this.assignment.questions.flatMap(({ id }) => (answers.has(id) ? [] : id));
    this.receipt = { file, missing, texts };
    if (problems.length > 0) throw new FliperamaError(problems);
  }

  private rename(name: string): void {
    this.name = name;
    try {
      this.storedName.read();
      this.storedName.write(name);
    } catch {
      // The editors tell of blocked storage, and a name is soon typed again.
    }
  }

  /** For a computer that others use too. */
  private async erase(): Promise<void> {
    const agreed = await this.ask((lang) => ({
      text: handoutWords[lang].reallyErase,
      yes: handoutWords[lang].erase,
    }));
    if (!agreed) return;
    for (const sheet of this.sheets) sheet.erase();
    this.checks.clear();
    this.receipt = undefined;
    this.rename('');
  }

  private async attempt(work: () => unknown): Promise<void> {
    this.problems = [];
    try {
      await work();
    } catch (error) {
      this.fail(error);
    }
    this.requestUpdate();
  }

  protected override renderGame(): unknown {
    const { assignment, judge, sheets, current, checks, receipt, name, language: lang } = this;
    return renderHandout({
      ...{ assignment, judge, sheets, current, checks, receipt, name, lang },
      show: (sheet) => this.show(sheet),
      rename: (text) => this.rename(text),
      check: () => this.attempt(() => this.check()),
      download: () => this.attempt(() => this.download()),
      erase: () => this.attempt(() => this.erase()),
      takeOtherVersion: () => this.attempt(() => current.takeOtherVersion()),
    });
  }
}

/** For comparing. What cannot be written is reported when it is checked or downloaded. */
function textOf(sheet: Sheet): string | undefined {
  try {
    return sheet.write();
  } catch {
    return undefined;
  }
}
