/** The dive in English. */
import type { DiveAction } from '../game/actions.ts';
import type { DiverEvent, Ending } from '../game/events.ts';
import type { Item, Stack } from '../game/treasure.ts';

const points = (count: number): string => `${count} ${count === 1 ? 'point' : 'points'}`;
const chips = (count: number): string => `${count} ${count === 1 ? 'chip' : 'chips'}`;
const stack = (levels: Stack): string =>
  levels.length > 1 ? `a stack of levels ${levels.join('+')}` : `a level ${levels[0]} chip`;

/** Every language has these keys. */
export const en = {
  title: 'The Dive',
  tagline: 'The deeper the treasure, the more it is worth. But everyone breathes from one tank.',
  rules: (air: number): readonly (readonly [heading: string, text: string])[] => [
    ['Goal', `Bring the most treasure back to the submarine. All divers share ${air} air.`],
    ['1. Breathe', 'The tank loses 1 air for each treasure that you carry.'],
    ['2. Choose', 'With a treasure in hand, go deeper or turn back. Turning back is final.'],
    ['3. Swim', 'Roll two dice (1 to 3 each) and subtract 1 for each treasure.'],
    [
      '4. Hunt',
      'Search, pass or drop a treasure. You see a find before you keep it, and carry at most 4. On the way back you may not drop your last one.',
    ],
    ['Treasure', 'It is worth 0–3 at depths 1–8, 4–7 at 9–16, 8–11 at 17–24 and 12–15 at 25–32.'],
    [
      'The end',
      'When the air runs out, that turn is the last. Anyone still in the water scores nothing.',
    ],
  ],
  howToPlay: 'How to play',
  howMany: 'How many divers?',
  nameOf: (player: number) => `Name of diver ${player}`,
  start: 'Dive in',
  playAgain: 'Play again',
  newGame: 'New game',
  backToGame: 'Back to the game',
  air: 'Air',
  lowAir: 'low!',
  seed: (seed: number) => `Seed ${seed}`,
  depth: (depth: number) => `depth ${depth}`,
  points,
  divers: 'Divers',
  log: 'What happened',
  cargo: 'Cargo',
  empty: 'empty-handed',
  status: {
    descending: 'going down',
    returning: 'coming up',
    aboard: 'aboard',
    drowned: 'out of air',
  },
  askDirection: (name: string) => `${name}, deeper or back?`,
  askHunt: (name: string, depth: number, min: number, max: number) =>
    `${name}, finds at depth ${depth} are worth ${min}–${max}. What now?`,
  askTake: (name: string, levels: Stack, min: number, max: number) =>
    `${name}, here lies ${stack(levels)}, worth ${min}–${max}. Take it?`,
  askDrop: (name: string) => `${name}, this place is blank. Drop something here?`,
  askKeep: (name: string, value: number) => `${name}, keep this treasure worth ${value}?`,
  askSwap: (name: string, value: number) =>
    `${name}, your hands are full. Swap for this treasure worth ${value}?`,
  /** What a button says. `item` is the treasure given up. */
  label: (type: DiveAction['type'], item: Item = 0): string =>
    ({
      down: 'Go deeper',
      back: 'Turn back',
      search: 'Search',
      take: 'Take it',
      pass: 'Pass',
      drop: typeof item === 'number' ? `Drop the ${item}` : `Drop level ${item.join('+')}`,
      keep: 'Keep it',
      leave: 'Leave it',
      swap: `Swap the ${item}`,
    })[type],
  item: (item: Item) => (typeof item === 'number' ? `worth ${item}` : `level ${item.join('+')}`),
  /** A sentence whose subject is the diver named when the turn began. */
  event(event: DiverEvent, name: string): string {
    switch (event.type) {
      case 'turn-began':
        return `${name}:`;
      case 'breathed':
        if (event.used === 0) return 'Uses no air.';
        return `Uses ${event.used} air, leaving ${event.air}.${event.air ? '' : ' This is the last turn!'}`;
      case 'went-on':
        return 'Goes on down.';
      case 'turned-back':
        return 'Turns back.';
      case 'swam': {
        const { dice, weight, from, to, jumped = 0 } = event;
        const roll = `Rolls ${dice[0]}+${dice[1]}${weight ? `, minus ${weight} for weight,` : ''}`;
        if (to === from) return `${roll} and stays ${to ? `at depth ${to}` : 'in the submarine'}.`;
        const over = jumped ? `, past ${jumped} ${jumped === 1 ? 'diver' : 'divers'},` : '';
        const way = `${Math.abs(to - from) - jumped} ${to > from ? 'down' : 'up'}${over}`;
        return `${roll} and swims ${way} to ${to ? `depth ${to}` : 'the submarine'}.`;
      }
      case 'revealed':
        return `Turns over ${event.values.join(' + ')}.`;
      case 'took':
        return `Takes ${stack(event.levels)}.`;
      case 'put-down':
        return `Drops ${stack(event.levels)}.`;
      case 'boarded':
        return `Safe aboard with ${points(event.score)}!`;
      case 'passed':
        return 'Passes.';
      case 'found':
        return `Finds a treasure worth ${event.value}.`;
      case 'kept':
        return 'Keeps it.';
      case 'left':
        return 'Leaves it.';
      case 'dropped':
        return `Drops a treasure worth ${event.value}.`;
      case 'swapped':
        return `Keeps it, and gives up one worth ${event.givenUp}.`;
      case 'drowned': {
        const loss = event.chips ? chips(event.chips) : event.lost && points(event.lost);
        return `${name} runs out of air${loss ? ` and loses ${loss}` : ''}.`;
      }
    }
  },
  ending: {
    'all-aboard': 'Everyone is aboard.',
    'out-of-air': 'The tank is empty.',
    'empty-trail': 'No treasure is left in the sea.',
  } as Readonly<Record<Ending, string>>,
  diveBegan: (dive: number, places: number) =>
    `Dive ${dive} begins, with a full tank and a trail of ${places}.`,
  tieBreak: 'The deeper chips break the tie.',
  result(winners: readonly string[], score: number): string {
    if (winners.length === 0) return 'Nobody made it back.';
    const names = new Intl.ListFormat('en').format(winners);
    return `${names} ${winners.length > 1 ? 'share the win' : 'wins'} with ${points(score)}!`;
  },
};
