/** The teacher's page, with the judge of ghosts and the built-in assignments handed in. */
import { createTeacherPage } from '@fliperama/automata-element/teacher';
import { exampleAssignment } from '@fliperama/classroom';
import * as ghosts from '@fliperama/pacman-dfa/assignments';
import { html } from 'lit';
import { showPage } from '../shell/layout.ts';
import { page } from './page.ts';
import { exampleWords, pageWords } from './words/index.ts';
import TeacherWorker from './worker.ts?worker';

const teacher = createTeacherPage({
  Worker: TeacherWorker,
  judge: ghosts.ghostJudge,
  examples: (lang) =>
    new Map([
      [exampleWords[lang].example, exampleAssignment(lang, ghosts.exampleQuestion(lang))],
      ...ghosts.assignmentNames.map(
        (name) => [exampleWords[lang][name], ghosts.builtInAssignment(name, lang)] as const,
      ),
    ]),
  handoutScript: async () => (await import('virtual:handout-script')).default,
});

showPage(
  page,
  (lang) =>
    html`<div class="page-title">
        <h1>${pageWords[lang].title}</h1>
        <p>${pageWords[lang].summary}</p>
      </div>
      ${teacher}`,
);
