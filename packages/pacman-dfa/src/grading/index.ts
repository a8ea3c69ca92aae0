/** Grading a class: from the files, folders and zips of a course platform to a row for each. */
export { collectSubmissions, type Collection, type Submission } from './submissions.ts';
export { gradeClass, type ClassOptions, type ClassReport, type Row } from './grade-class.ts';
export { writeGrades } from './sheet.ts';
export { createGradingTask, type GradingAdapter, type Marks } from './task.ts';
export type { Skipped, Upload } from '@fliperama/classroom/submissions';
