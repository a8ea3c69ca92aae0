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
  blindSpots,
  gradeGhost,
  huntAt,
  type BlindSpots,
  type Grade,
  type Hunt,
} from '@fliperama/pacman-dfa/judge';
import type { Task } from '@fliperama/workers';

/** A ghost, and where it is judged. */
export interface Subject {
  readonly ghost: Automaton;
  readonly maze?: Maze;
}

/** What the judge can be asked about a subject. */
export type Question =
  { readonly about: 'spots' | 'grade' } | { readonly about: 'hunt'; readonly tile: Point };

/** What a worker is sent. */
export type LabRequest = MoverRequest | (Question & Subject);

/** What it answers. */
export type LabAnswer = MoverAnswer | BlindSpots | Grade | Hunt;

/** Makes the task of one of the lab's workers. */
export function createLabTask(): Task<LabRequest, LabAnswer> {
  const move = createMoverTask();
  return (request) => {
    if (!('about' in request)) return move(request);
    const { ghost, maze } = request;
    if (request.about === 'hunt') return huntAt(ghost, request.tile, maze);
    return request.about === 'spots' ? blindSpots(ghost, maze) : gradeGhost(ghost, { maze });
  };
}
