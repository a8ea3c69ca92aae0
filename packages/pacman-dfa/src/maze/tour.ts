/** The tour: a game in which each level has another maze. */
import type { Maze } from './maze.ts';
import { parseMaze } from './parse.ts';

/** A symmetrical layout from its middle column and right half, whose marks `b` and `d` face `a` and `c`. */
function mirrored(half: string): string {
  return half.replace(/.+/g, (row) => {
    const left = [...row.slice(1)].reverse().join('');
    return left.replace('b', 'a').replace('d', 'c') + row;
  });
}

// Each is 23 x 23, which fits a terminal of 80 x 24 and leaves a phone large tiles. Challenge links
// name the tour and do not carry it, so these never change.
const layouts = (): Record<string, string> => ({
  // A diamond of corners with two long tunnels, to warm up.
  stairs: mirrored(`
%%%%%%%%%%%%
.....%%%%%%%
.%%%.%%%%%%%
.%%%...    =
...%%%.%%%%%
%%....b..%%%
%%%%.%%%.%%%
%%%%.%%%..o%
%%%% %%%%%.%
G    ..%%%.%
-%%% %.%%%.%
G G% %.....%
%%%% %.%%%.%
     ..%%%.%
%%%% %%%%%.%
%%%% %%%..o%
P....%%%.%%%
.%%%..d..%%%
.%%%%%.%%%%%
.%%%...    =
.%%%.%%%%%%%
.....%%%%%%%
%%%%%%%%%%%%`),
  // Three rings with few gaps, and a tunnel from top to bottom.
  ripples: mirrored(`
=%%%%%%%%%%%
...........%
%%%%%%.%%%.%
........o%.%
%%.%%%%%.%.%
......b%.%.%
 %%%%%.%.%.%
 %%%%%.%...%
 %%%%%.%.%.%
G    %...%.%
-%%% %.%.%.%
G G%  .%.%.%
%%%% %.%.%.%
     %...%.%
%% %%%.%.%.%
%% %%%.%...%
%% %%%.%.%.%
P.....d%.%.%
%%%%.%%%.%.%
........o%.%
%%%%%%.%%%.%
...........%
=%%%%%%%%%%%`),
  // Four arms, and a tunnel each way.
  pinwheel: `
%%%%%%%%%%%=%%%%%%%%%%%
%o...................o%
%.%%%%%.%%%%%%%.%%%%%.%
%.%%%%%.%%%%%%%.%%%%%.%
%.%%...a...........%%.%
%.%%.%%.%%%.%%%%%%.%%.%
%.%%.%%.%%%.%%%%%%.%%.%
%....%%    G    ..b...%
%.%%.%% %%%-%%% %%.%%.%
%.%%.%% %     % %%.%%.%
%.%%.%% %G G G% %%.%%.%
=.%%... %%%%%%% ...%%.=
%.%%.%% %%%%%%% %%.%%.%
%.%%.%% %%%%%%% %%.%%.%
%.%%.%% %%%%%%% %%.%%.%
%...c..         %%....%
%.%%.%%%%%% %%%.%%.%%.%
%.%%.%%%%%% %%%.%%.%%.%
%.%%....       d...%%.%
%.%%%%%.%%%%%%%.%%%%%.%
%.%%%%%.%%%%%%%.%%%%%.%
%o.........P.........o%
%%%%%%%%%%%=%%%%%%%%%%%`,
  // Rows of short blocks, which only long corridors join.
  orchard: mirrored(`
%%%%%%%%%%%%
...........%
%%.%%%.%%%o%
%%.%%%.%%%.%
........b..%
%%%%.%%%.%%%
%%%%.%%%.%%%
%%%%.......%
%%%% %%%%%.%
G    %%%...%
-%%% %%%.%%%
G G%    .  =
%%%% %%%.%%%
     %%%...%
%% %%%%%%%.%
%% %%%%%%%.%
P.......d..%
%%%%.%%%.%%%
%%%%.......%
.....%.%%%o%
%%.%%%.%%%.%
%%.........%
%%%%%%%%%%%%`),
  // Four towers, no tunnel, and the energizers at the ghosts’ door.
  keep: mirrored(`
%%%%%%%%%%%%
%%%%%%.....%
%%%%%%.%%%.%
.......%%%.%
%%.%%%.%%%.%
%%.%%%b....%
....o%%%.%%%
%%%%.%%%.%%%
%%%% %%%.%%%
G    ....%%%
-%%% %%%.%%%
G G% %%%.%%%
%%%% %%%.%%%
     ....%%%
%%%% %%%.%%%
%%%%.%%%.%%%
P...o%%%.%%%
%%.%%%d....%
%%.%%%.%%%.%
.......%%%.%
%%%%%%.%%%.%
%%%%%%.....%
%%%%%%%%%%%%`),
});

/** The most mazes that may follow a tour's first. */
export const MAX_TOUR = 32;

/** What a challenge's code calls each maze of the built-in tour. */
export const tourNames = (): string[] => Object.keys(layouts());

let mazes: readonly Maze[] | undefined;

/** The mazes of the built-in tour, in the order of their levels. */
export function builtInTour(): readonly Maze[] {
  return (mazes ??= Object.values(layouts()).map((layout) => parseMaze(layout)));
}
