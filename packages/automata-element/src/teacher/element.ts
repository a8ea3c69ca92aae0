/** `<fliperama-teacher>`: from an assignment's text to its handout, a class's marks and its gradebook. */
import { GameElement, acceptDrops, workerChooser } from '@fliperama/element-kit';
import { html } from 'lit';
import { teacherWords } from '../words/index.ts';
import { TeacherController } from './controller.ts';
import type { TeacherSetup } from './setup.ts';
import { createTeacherTask } from './task.ts';
import { teacherStyles } from './teacher.styles.ts';
import { renderFeedback } from './views/feedback.ts';
import { renderResults } from './views/results.ts';
import { renderAssignment, renderClass } from './views/steps.ts';

/** The teacher's page. Files are read and marked in the browser, and go nowhere. */
export class TeacherElement extends GameElement {
  static override styles = [GameElement.styles, teacherStyles];

  private readonly setup: TeacherSetup;
  /** Made once the language is known. */
  private controller?: TeacherController;

  constructor(setup: TeacherSetup) {
    super();
    this.setup = setup;
  }

  override connectedCallback(): void {
    super.connectedCallback();
    const controller = (this.controller ??= this.makeDesk());
    controller.draft.watch(this.whileConnected);
    const dropped: File[] = [];
    acceptDrops(this, this.whileConnected, (file) => {
      // The files of one drop come one by one.
      if (dropped.push(file) === 1)
        queueMicrotask(() => controller.listener.attempt(() => controller.drop(dropped.splice(0))));
    });
  }

  private makeDesk(): TeacherController {
    const { Worker, judge } = this.setup;
    const chooseWorker = workerChooser(Worker, () => createTeacherTask(judge));
    const failed = (error: unknown): void => this.fail(error);
    return new TeacherController(this.setup, {
      lang: () => this.language,
      adapter: async () => (await chooseWorker()).adapter,
      changed: () => this.requestUpdate(),
      failed,
      mayReplace: () => this.ask((lang) => ({ text: teacherWords[lang].replace })),
      attempt: (work) => {
        this.problems = [];
        new Promise((resolve) => resolve(work())).catch(failed);
      },
    });
  }

  protected override updated(): void {
    const dialog = this.renderRoot.querySelector('dialog');
    if (dialog && !dialog.open) dialog.showModal();
  }

  protected override renderGame(): unknown {
    const { controller } = this;
    const results = controller?.results;
    return (
      controller &&
      html`${renderAssignment(controller)} ${renderClass(controller)}
      ${results && [renderResults(controller, results), renderFeedback(controller, results)]}`
    );
  }
}
