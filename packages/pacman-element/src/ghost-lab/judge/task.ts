/** What the lab's workers do. One script serves the movers and the judge, so a page needs one file. */
import {
  createMoverTask,
  type Automaton,
  type Maze,
  type MoverAnswer,
  type MoverRequest,
  type Point,
} from '@fliperama/pacman-dfa';
import {
  countForks,
  suggestEdit,
  type ForkCount,
  type Suggestion,
} from '@fliperama/pacman-dfa/internal';
import {
  blindSpots,
  gradeGhost,
  huntAt,
  type BlindSpots,
  type Grade,
  type Hunt,
} from '@fliperama/pacman-dfa/judge';
import type { Task } from '@fliperama/workers';

/** How long a search runs between two reports. */
const REPORT_MS = 100;

/** A ghost, and where it is judged. */
export interface Subject {
  readonly ghost: Automaton;
  readonly maze?: Maze;
}

/** What the judge can be asked about a subject. Each `edit` takes a worker's one search further. */
export type Question =
  | { readonly about: 'spots' | 'grade' | 'forks' | 'edit' }
  | { readonly about: 'hunt'; readonly tile: Point };

/** What a worker is sent. */
export type LabRequest = MoverRequest | (Question & Subject);

/** What it answers. */
export type LabAnswer = MoverAnswer | BlindSpots | Grade | Hunt | ForkCount | Suggestion;

/** Makes the task of one of the lab's workers. */
export function createLabTask(): Task<LabRequest, LabAnswer> {
  const move = createMoverTask();
  let search: Iterator<Suggestion> | undefined;
  return (request) => {
    if (!('about' in request)) return move(request);
    const { ghost, maze } = request;
    if (request.about === 'hunt') return huntAt(ghost, request.tile, maze);
    if (request.about === 'edit') return searchAWhile((search ??= suggestEdit(ghost, { maze })));
    if (request.about === 'forks') return countForks(ghost, { maze });
    return request.about === 'spots' ? blindSpots(ghost, maze) : gradeGhost(ghost, { maze });
  };
}

function searchAWhile(search: Iterator<Suggestion>): Suggestion {
  const until = performance.now() + REPORT_MS;
  for (;;) {
    const report: Suggestion = search.next().value;
    if (report.tried === report.edits || performance.now() >= until) return report;
  }
}
