/** The dive in English. */
import { quote, type Catalogue } from '@fliperama/common';
import type { DiveAction } from '../game/actions.ts';
import type { DiverEvent, Ending } from '../game/events.ts';
import { FLOOR, MAX_CARGO, MAX_DIVERS } from '../game/sea.ts';
import type { Item, Stack } from '../game/treasure.ts';
import { MAX_ACTIONS, VERSION } from '../saves/format.ts';

type Sections = readonly (readonly [heading: string, text: string])[];

/** The bot at fault, and the seed that repeats its game. */
export interface Culprit {
  readonly name: string;
  readonly seed: number;
}

const points = (count: number): string => `${count} ${count === 1 ? 'point' : 'points'}`;
const chips = (count: number): string => `${count} ${count === 1 ? 'chip' : 'chips'}`;
const stack = (levels: Stack): string =>
  levels.length > 1 ? `a stack of levels ${levels.join('+')}` : `a level ${levels[0]} chip`;

/** What every view says of a game: its questions, labels and result. */
export const gameWords = {
  title: 'The Dive',
  tagline: 'The deeper the treasure, the more it is worth. But everyone breathes from one tank.',
  howToPlay: 'How to play',
  howMany: 'How many divers?',
  nameOf: (player: number) => `Name of diver ${player}`,
  playAgain: 'Play again',
  air: 'Air',
  lowAir: 'low!',
  seed: (seed: number) => `Seed ${seed}`,
  depth: (depth: number) => `depth ${depth}`,
  points,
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
  tieBreak: 'The deeper chips break the tie.',
  result(winners: readonly string[], score: number): string {
    if (winners.length === 0) return 'Nobody made it back.';
    const names = new Intl.ListFormat('en').format(winners);
    return `${names} ${winners.length > 1 ? 'share the win' : 'wins'} with ${points(score)}!`;
  },
  whichRules: 'Which rules?',
  ruleNames: { classic: 'Classic', board: 'Board game' },
  ruleNotes: {
    classic: 'One dive, and you see each find. For 1 to 6.',
    board: 'Three dives over face-down chips. For 2 to 6.',
  },
  dive: (dive: number, of: number) => `Dive ${dive}/${of}`,
  diveOver: (dive: number) => `Dive ${dive} is over`,
  trail: 'Trail',
  /** A built-in bot that is not listed here is called by its own name. */
  botKinds: {
    random: 'Random',
    careful: 'Careful',
    greedy: 'Greedy',
    optimal: 'Optimal',
    expert: 'Expert',
  } as Readonly<Record<string, string>>,
  bot: (kind: string) => `${kind} bot`,
  botPlaying: (name: string) => `${name} is playing…`,
  undone: 'The last choice is undone. The dice will be the same.',
  step: (step: number, of: number) => `Step ${step} of ${of}`,
};

/** How to play under each rule set. */
export const ruleWords = {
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
  boardRules: (air: number): Sections => [
    ['Goal', `Bring the most treasure aboard in three dives. In each, all share ${air} air.`],
    ['1. Breathe', 'The tank loses 1 air for each item that you carry.'],
    ['2. Choose', 'With an item in hand, or no room ahead, you may turn back. That is final.'],
    [
      '3. Swim',
      'Roll two dice (1 to 3 each) and subtract 1 for each item. Jump other divers for free.',
    ],
    [
      '4. Hunt',
      'Take what lies here, drop an item on a blank, or pass. On the way back you may not drop your last one.',
    ],
    ['Chips', 'Levels 1 to 4 are worth 0–3, 4–7, 8–11 and 12–15. They are turned over aboard.'],
    [
      'Out of air',
      'When the air runs out, that turn is the last. Anyone still in the water scores nothing for that dive.',
    ],
    [
      'Next dive',
      'Blanks are removed. Drowned divers’ chips sink to the end, in stacks of three that weigh 1. The deepest diver who drowned starts, or else the last to come aboard.',
    ],
    [
      'Winning',
      'The best total of those who came back at least once. A tie goes to the most chips of level 4, then of level 3, and so on.',
    ],
  ],
};

/** What has happened, in sentences. */
export const storyWords = {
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
};

/** The words of hints and reviews. */
export const coachWords = {
  exact: 'Exact values, with best play from here on.',
  estimates: 'Estimates, from games that the expert played out.',
  average: (score: string) => `${score} on average`,
  home: (share: string) => `${share} home`,
  wins: (share: string) => `wins about ${share}`,
  best: 'best',
  atStart: 'Expected at the start',
  luck: 'Luck',
  mistakes: 'Mistakes',
  score: 'Score',
  expectedNow: 'Expected now',
  verdict: (mistakes: number, decisions: number): string =>
    mistakes > 0
      ? `${mistakes} of your ${decisions} decisions cost points.`
      : 'Flawless: no decision cost you a point.',
  turn: 'Turn',
  found: (value: number) => `found ${value}`,
  carrying: (cargo: string) => `carrying ${cargo}`,
};

/** What is typed for each action. The first word is the one shown. */
export const answerWords: Record<DiveAction['type'], readonly [string, ...string[]]> = {
  down: ['down', 'deeper'],
  back: ['back', 'up'],
  search: ['search'],
  take: ['take', 'pick'],
  pass: ['pass'],
  drop: ['drop'],
  keep: ['keep'],
  leave: ['leave'],
  swap: ['swap'],
};

/** What setting up and playing refuse. */
export const ruleProblems = {
  'player-count': (count: number) => `A dive takes 1 to ${MAX_DIVERS} players, not ${count}.`,
  'needs-company': `Board rules take 2 to ${MAX_DIVERS} players. Add a person, or a bot such as bot:careful.`,
  'unknown-rules': (name: string) => `The rules are classic or board, not ${quote(name)}.`,
  'unknown-assist': (name: string) => `Assist is all, hints, undo or none, not ${quote(name)}.`,
  'no-hints': 'Hints are off in this game.',
  'no-undo': 'Undo is off in this game.',
  'no-review': 'The review is off while a choice can be made or undone.',
  'not-a-list': (name: string) => `${name} must be a list.`,
  'missing-name': (player: number) => `Player ${player} has no name.`,
  'repeated-name': (name: string) =>
    `Two players are called ${quote(name)}. Give each a different name.`,
  'place-taken': 'Treasure can only be dropped on a blank.',
  'game-over': 'The game is over.',
  'not-an-option': 'That is not one of the options now.',
  'no-such-treasure': (carried: number) =>
    carried
      ? `Name a treasure by its place in the cargo, from 1 to ${carried}.`
      : 'There is no treasure to drop.',
  'last-treasure': 'A returning diver may not drop the last treasure.',
  'cargo-full': `A diver carries at most ${MAX_CARGO} treasures: swap one, or leave the find.`,
  'impossible-find': (it: { value: number; depth: number; min: number; max: number }) =>
    `The script finds ${it.value} at depth ${it.depth}, where finds are worth ${it.min} to ${it.max}.`,
  'impossible-chip': (it: { value: number; level: number }) =>
    `The script turns over a ${it.value}, but no such chip of level ${it.level} is left.`,
};

/** Why a save is refused. */
export const saveProblems = {
  'not-a-save': 'This is not a saved game of the dive.',
  'newer-save': (version: number) =>
    `This save has format ${version}, and this Fliperama reads up to ${VERSION}. Update Fliperama to open it.`,
  'impossible-action': (it: { number: number; action: string; legal: string }) =>
    `Action ${it.number}, ${quote(it.action)}, cannot be played: ${it.legal ? `the choices were ${it.legal}` : 'the game was over'}.`,
  'altered-draw': (it: { list: string; number: number; saved?: number; drawn?: number }) =>
    `The save has been altered: entry ${it.number} of "${it.list}" is ${it.saved ?? 'missing'}, but its seed and actions give ${it.drawn ?? 'none'}.`,
};

/** Why a game is too long for a save. */
export const lengthProblems = {
  'too-many-actions': `The game is longer than a save's limit of ${MAX_ACTIONS} actions.`,
};

/** What goes wrong with a bot. */
export const botProblems = {
  'bot-failed': ({ name, seed, reason }: Culprit & { reason: Catalogue<string> }) =>
    `${name} failed in the game with seed ${seed}: ${reason.en}`,
  'bot-illegal-answer': (it: Culprit & { turn: number; answer: string; legal: string }) =>
    `${it.name} answered ${it.answer} on turn ${it.turn} of the game with seed ${it.seed}. It must return one of ${it.legal}.`,
  'bot-stalled': ({ name, seed }: Culprit) =>
    `${name} is stalling: the game with seed ${seed} was stopped after 10,000 turns.`,
  'tournament-stopped': (flags: string) =>
    `The tournament was stopped. To repeat that game alone, use ${flags}`,
};

/** Why a bot gets no seat. */
export const seatingProblems = {
  'unknown-bot': ({ name, bots }: { name: string; bots: string }) =>
    `${quote(name)} is not a bot. The built-in ones are ${bots}.`,
  'classic-only': (name: string) =>
    `${name} plays only the classic rules. Under board rules, try bot:expert.`,
};

/** What cannot be solved or reviewed. */
export const solverProblems = {
  'too-much-cargo': (count: number) =>
    `A diver carries at most ${MAX_CARGO} treasures, not ${count}.`,
  'returning-empty': 'A returning diver always holds a treasure. Name the cargo.',
  'not-in-water': `Depth 0 is the submarine, where a dive starts empty-handed. Name a depth from 1 to ${FLOOR}.`,
  'not-reviewable': (divers: number | undefined) =>
    `Only solo classic games have an exact best move to review against, and this one has ${divers ? `${divers} divers` : 'board rules'}.`,
};

/** What a server of online tables refuses. */
export const onlineProblems = {
  'bad-request': (part: string) => `The server cannot read this request. Check ${quote(part)}.`,
  'bad-token': 'You have no seat at this table.',
  'not-host': 'Only the host can do that.',
  'not-your-turn': 'It is not your turn.',
  'seat-in-use': 'That seat is still being played.',
  'origin-not-allowed': (origin: string) =>
    `This server takes no players from ${quote(origin)}. Its owner can list it with --allow-origin.`,
  'no-such-table': 'There is no such table. The link has expired, or is incomplete.',
  'no-such-seat': 'There is no such seat at this table.',
  'no-such-route': 'There is nothing at this address.',
  'table-full': `This table is full, with ${MAX_DIVERS} divers. You can watch.`,
  'already-started': 'The game has started. Latecomers can watch, and sit down for a rematch.',
  'not-playing': 'No game is being played at this table.',
  'not-over': 'That game has not finished.',
  'stale-move': (move: number) => `That choice was for another position. This is move ${move}.`,
  'game-too-long': (moves: number) => `This game has reached the limit of ${moves} moves.`,
  'request-too-large': (bytes: number) => `A request may have at most ${bytes} bytes.`,
  'bad-name': (most: number) =>
    `A name has 1 to ${most} visible characters, and does not start with "bot:".`,
  'too-many-requests': 'Too many requests came from your network. Wait a minute.',
  'too-many-tables': 'Too many tables were opened from your network. Try again in an hour.',
  'too-many-sockets': 'Too many connections are open. Close a tab, or try again later.',
  'server-error': 'Something went wrong on the server. Nothing was changed.',
  'server-full': 'The server has no room for another table. Try again later.',
  'cannot-store': 'The server cannot write to its disk, which may be full. Nothing was changed.',
};
