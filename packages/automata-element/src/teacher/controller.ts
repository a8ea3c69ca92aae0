/** What the teacher is doing, and all that the page's views can ask for. */
import * as classroom from '@fliperama/classroom';
import { FliperamaError, defineProblems, type Lang } from '@fliperama/common';
import { readFile } from '@fliperama/element-kit';
import { saveFile } from '../assignment-files.ts';
import { teacherProblems, teacherWords } from '../words/index.ts';
import { AssignmentDraft, isAssignment, readTexts } from './assignment-draft.ts';
import { Marking, type Results } from './marking.ts';
import type { Listener, TeacherSetup } from './setup.ts';

/** What the controller asks of its element. */
export interface TeacherListener extends Listener {
  lang(): Lang;
  /** Resolves to whether the teacher lets their typing go. */
  mayReplace(): Promise<boolean>;
  /** Runs what the teacher asked for, and shows what it throws. */
  attempt(work: () => unknown): void;
}

const problem = defineProblems(teacherProblems);

/** The assignment, the class, and which part of the marks is on show. */
export class TeacherController {
  readonly setup: TeacherSetup;
  readonly listener: TeacherListener;
  readonly draft: AssignmentDraft;
  readonly marking: Marking;
  /** A part of the names to list. */
  search = '';
  page = 0;
  /** The student whose feedback is open, and the one question, by their places. */
  opened?: { readonly student: number; readonly question?: number };

  constructor(setup: TeacherSetup, listener: TeacherListener) {
    const [first = ''] = setup.examples(listener.lang()).values();
    this.setup = setup;
    this.listener = listener;
    this.marking = new Marking(listener);
    this.draft = new AssignmentDraft(listener, first);
  }

  get lang(): Lang {
    return this.listener.lang();
  }

  get say(): (typeof teacherWords)[Lang] {
    return teacherWords[this.lang];
  }

  /** The marks, unless the assignment has changed since they were given. */
  get results(): Results | undefined {
    const { results } = this.marking;
    return results?.assignment === this.draft.assignment ? results : undefined;
  }

  /** Changes what is on show. */
  show(change: Partial<Pick<TeacherController, 'search' | 'page' | 'opened'>>): void {
    Object.assign(this, change);
    this.listener.changed();
  }

  /** Takes up another assignment. */
  async start(text: string, files: Record<string, string> = {}): Promise<void> {
    if (this.draft.edited && !(await this.listener.mayReplace())) return;
    this.draft.change({ text, files }, false);
  }

  /** Opens an assignment with the files that it names, or adds such files to the one in hand. */
  async open(files: readonly File[]): Promise<void> {
    const texts = await readTexts(files);
    const [main, second] = texts.filter(
      ([name, text]) => /\.ya?ml$/i.test(name) || isAssignment(text),
    );
    if (second) throw new FliperamaError(problem('several-assignments'));
    const beside = Object.fromEntries(texts.filter((it) => it !== main));
    if (main) await this.start(main[1], beside);
    else this.draft.change({ files: { ...this.draft.written.files, ...beside } });
  }

  /** Takes a class's files, and marks them if the assignment is sound. */
  async chooseClass(files: readonly File[]): Promise<void> {
    if (await this.marking.choose(files)) await this.mark();
  }

  /** Marks the class against the assignment as it stands. */
  async mark(): Promise<void> {
    const { assignment } = this.draft;
    this.show({ search: '', page: 0, opened: undefined });
    if (assignment) await this.marking.mark(assignment);
  }

  /** Takes the platform's gradebook. */
  async chooseGradebook(file: File): Promise<void> {
    const bytes = await readFile(file, classroom.MAX_GRADEBOOK_BYTES, (it) => it as Uint8Array);
    this.marking.useGradebook({ name: file.name, bytes });
  }

  /** Sends dropped files where their names say that they belong. */
  async drop(files: readonly File[]): Promise<void> {
    if (files.some(({ name }) => /\.ya?ml$/i.test(name))) return this.open(files);
    const gradebook = files.find(({ name }) => /\.csv$/i.test(name));
    const others = files.filter((file) => file !== gradebook);
    if (gradebook) await this.chooseGradebook(gradebook);
    if (others.length > 0) await this.chooseClass(others);
  }

  /** Downloads the assignment's text. */
  saveAssignment(): void {
    saveFile(this.title, 'yaml', [this.draft.written.text]);
    this.draft.markSaved();
  }

  /** Downloads the students' page. */
  async saveHandout(): Promise<void> {
    const { assignment } = this.draft;
    const { lang, title, setup } = this;
    if (!assignment) return;
    const script = await setup.handoutScript().catch(() => {
      throw new FliperamaError(problem('no-script'));
    });
    const page = classroom.writeHandoutPage(assignment, { script, lang, judge: setup.judge });
    saveFile(title, 'html', [page]);
  }

  /** Downloads one of the things that marking gives. */
  async save(what: 'marks' | 'gradebook' | 'feedback'): Promise<void> {
    const { results, marking, lang } = this;
    const stem = `${this.title} - ${this.say.fileNames[what]}`;
    const gradebook = marking.fit?.gradebook;
    if (!results) return;
    if (what === 'marks') saveFile(stem, 'csv', [classroom.writeMarks(results.report, lang)]);
    if (what === 'gradebook' && gradebook)
      saveFile(stem, 'csv', [classroom.fillGradebook(gradebook, results.report, lang)]);
    if (what !== 'feedback') return;
    const zip = await marking.zipFeedback(results, { lang, judge: this.setup.judge });
    if (zip) saveFile(stem, 'zip', zip);
  }

  private get title(): string {
    return this.draft.assignment?.title || this.say.assignment;
  }
}
