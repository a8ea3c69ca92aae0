/**
 * Finds a tidy arrangement of states on squared paper, by simulated annealing: it moves or swaps
 * states at random, keeps what helps, and is ever less willing to keep what does not.
 */
import { Random } from '@fliperama/common';
import { costAround, type Graph } from './tidiness.ts';
import { polar, type Point } from './geometry.ts';

/** How much worse a move may be and still stand a fair chance, at first and at last. */
const HOT = 2.5;
const COLD = 0.08;
const MOVES_PER_STATE = 400;
/** A search compares about this many pairs of links at most, which keeps a large one quick. */
const MOST_WORK = 6_000_000;
const RESTARTS = 4;

/** A place for each state, in steps of the grid. Rows are whole steps apart, and columns halves. */
export function arrangeOnGrid(graph: Graph): Point[] {
  const { size, links } = graph;
  // It begins with the states in order, snaking down and up the columns.
  const rows = Math.ceil(Math.sqrt(size / 2));
  const start = Array.from({ length: size }, (_, at) => {
    const x = Math.floor(at / rows);
    return { x, y: x % 2 ? rows - 1 - (at % rows) : at % rows };
  });
  const friends = start.map((_, at) => [
    at,
    ...links.flatMap(({ from, to }) => (from === at ? to : to === at ? from : [])),
  ]);
  return anneal(graph, start, (places, state, random) => {
    const { x, y } = places[random.pick(friends[state] ?? [])] as Point;
    return { x: x + random.int(-4, 4) / 2, y: y + random.int(-1, 1) };
  });
}

/** The same, around a ring, where no state is in the way of a straight arrow. */
export function arrangeInRing(graph: Graph): Point[] {
  const radius = 0.51 / Math.sin(Math.PI / graph.size);
  const seats = Array.from({ length: graph.size }, (_, at) =>
    polar({ x: 0, y: 0 }, Math.PI * (1 + (2 * at) / graph.size), radius),
  );
  return anneal(
    { ...graph, families: [] },
    seats,
    (_places, _state, random) => random.pick(seats),
    0.15,
  );
}

/** Suggests another place for a state. */
type Proposal = (places: readonly Point[], state: number, random: Random) => Point;

/** The best of a few searches. The seed is fixed, so a machine always gets the same picture. */
function anneal(graph: Graph, start: readonly Point[], propose: Proposal, effort = 1): Point[] {
  const { size, links, families } = graph;
  const random = new Random(1);
  const everyone = start.map((_, at) => at);
  const affordable =
    (effort * MOST_WORK) / ((1 + (4 * links.length) / size) * (links.length + size));
  const wanted = effort * MOVES_PER_STATE * size;
  const restarts = Math.max(1, Math.min(RESTARTS, Math.floor(affordable / wanted)));
  const moves = Math.min(wanted, affordable);
  let best = [...start];
  for (let restart = 0; restart < restarts; restart++) {
    let places = [...start];
    for (let move = 0; move < moves; move++) {
      const state = random.pick(everyone);
      const family = random.chance(0.25) && families.find((it) => it.includes(state));
      const next = shift(places, family || [state], state, propose(places, state, random));
      const moved = everyone.filter((at) => next[at] !== places[at]);
      if (moved.length === 0) continue;
      const loss = costAround(graph, next, moved) - costAround(graph, places, moved);
      const heat = HOT * (COLD / HOT) ** (move / moves);
      if (loss <= 0 || random.chance(Math.exp(-loss / heat))) places = next;
    }
    if (costAround(graph, places, everyone) < costAround(graph, best, everyone)) best = places;
  }
  return best;
}

const collide = (a: Point, b: Point): boolean =>
  Math.abs(a.y - b.y) < 0.01 && Math.abs(a.x - b.x) < 0.99;

/**
 * The places once a group has followed its `leader` to `place`. A lone state swaps with one that is
 * in its way. With any other collision, nothing moves.
 */
function shift(places: Point[], group: readonly number[], leader: number, place: Point): Point[] {
  const from = places[leader] as Point;
  const next = places.map((it, at) =>
    group.includes(at) ? { x: it.x + place.x - from.x, y: it.y + place.y - from.y } : it,
  );
  const blocks = (it: Point, at: number): boolean =>
    !group.includes(at) && group.some((member) => collide(next[member] as Point, it));
  const other = places.findIndex(blocks);
  if (other < 0) return next;
  if (group.length > 1) return places;
  next[leader] = places[other] as Point;
  next[other] = from;
  return next;
}
