/** Assignments, gradebooks and answers. What is accepted can be handed out, filled and explained. */
import * as classroom from '@fliperama/classroom';
import { writeFeedback } from '@fliperama/classroom/feedback';
import { checkProblems, defineTarget, mutate } from '@fliperama/testing/fuzz';
import assert from 'node:assert/strict';

const EXAMPLE = classroom.exampleAssignment();
const JSON_FILE = classroom.writeHandout(classroom.parseAssignment(EXAMPLE));
const MOODLE = `Identifier,"Full name",Grade,"Maximum Grade","Feedback comments"
"Participant 11","Lima, ""Ana""",,10.00,\n"Participant 12",Bia,3.00,10.00,"a\nb"\n`;
const CANVAS = `Student;ID;Section;List 1 (8)\r\n  Points Possible;;;30,00\r\n"Lima, Ana";11;A;\r\n`;
const ANSWERS = [
  're:(a+b)*ab(b+λ)',
  'state a b\n->p q p\nq q r\nr q s\n*s p p\n',
  `<structure><type>fa</type><state id="0"><x>1</x><y>2</y><initial/></state><state id="1"><final/></state>
<transition><from>0</from><to>0</to><read>a,b</read></transition>
<transition><from>0</from><to>1</to><read>abb</read></transition>
<transition><from>1</from><to>0</to><read/></transition></structure>`,
];

const assignment = classroom.parseAssignment(EXAMPLE);
const who = { name: 'Ana Lima', id: null, platform: null, late: false, submitted: true };

/** @type {(source: string | Uint8Array) => import('@fliperama/classroom').Mark[]} */
const marksOf = (source) =>
  assignment.questions.map((it) => classroom.markAnswer(assignment, it, { file: 'f', source }));

/** The targets of this package. */
export const targets = [
  defineTarget({
    name: 'assignment',
    damaged: (random) => mutate(random.pick([EXAMPLE, EXAMPLE, JSON_FILE]), random),
    read: (source) => classroom.parseAssignment(source),
    use(read) {
      const handout = classroom.parseAssignment(classroom.writeHandout(read), { handout: true });
      assert.equal(classroom.totalPoints(handout), classroom.totalPoints(read));
    },
  }),
  defineTarget({
    name: 'gradebook',
    damaged: (random) => mutate(random.pick([MOODLE, CANVAS]), random),
    read: (source) => classroom.parseGradebook(source),
    use(gradebook) {
      const students = [{ ...who, total: 1, answers: marksOf('re:a') }];
      const report = { title: '', points: 3, questions: [], students, unmatched: [], copies: [] };
      const filled = classroom.fillGradebook(gradebook, report);
      const { entries } = classroom.parseGradebook(filled, { column: gradebook.column });
      assert.deepEqual(
        entries.map(({ name }) => name),
        gradebook.entries.map(({ name }) => name),
      );
      assert.ok(
        entries.every(({ grade }) => grade.text !== 'NaN' || gradebook.grid.text.includes('NaN')),
      );
    },
  }),
  defineTarget({
    name: 'answer',
    damaged: (random) => mutate(random.pick(ANSWERS), random),
    read: (source) => ({ source, answers: marksOf(source) }),
    use({ source, answers }) {
      for (const { problems, warnings, points } of answers) {
        checkProblems([...problems, ...warnings]);
        assert.ok(points >= 0 && points <= 2);
      }
      const student = { ...who, answers: answers.map(() => ({ file: 'f', source })) };
      const page = writeFeedback(assignment, { student, marks: { ...who, total: 0, answers } });
      assert.doesNotMatch(page, /<script|="[^"<>]*(NaN|undefined)/);
    },
  }),
];
