/** What the missions say, in English. */
import { formatNumber, quote } from '@fliperama/common';

const n = (value: number): string => formatNumber(value, 'en');
const some = (count: number, one: string, many = `${one}s`): string =>
  `${n(count)} ${count === 1 ? one : many}`;
const waste = (most: number): string =>
  most === 0 ? 'waste no arrow' : `waste at most ${some(most, 'arrow')}`;

/** Each mission's title and story. */
export const stories: readonly (readonly [title: string, story: string])[] = [
  [
    'Axes at dusk',
    'Three dwarves are sizing up the oldest oak in the wood. This is no time for half measures: Night last sends every elf you have.',
  ],
  [
    'Luna’s fever',
    'Luna left her sickbed to fight. A night elf pays for each arrow with life, and her fourth would be her last. Night cap holds the night elves back.',
  ],
  [
    'The fletcher’s bill',
    'The fletcher has counted the arrows stuck in fallen dwarves, and is not amused. Alternating sends elves in pairs, and with Trim the odd one out stays home.',
  ],
  [
    'The ford',
    'The dwarves have learned your three tricks, and no single one will work again. Stop them at the ford, and change your order as the battle turns.',
  ],
  [
    'Vesper’s pride',
    'Vesper says that it is only a scratch. It is not. Bring him home alive, and let him think that he won the battle.',
  ],
  [
    'New moon',
    'There is no moon, and the night elves have little light to aim by. The green elves would gladly do it all, but their quivers are nearly empty.',
  ],
  [
    'The last quivers',
    'The supply cart lies at the bottom of a ravine. You have 33 arrows, and it takes 31 to fell this horde.',
  ],
  [
    'The apprentices',
    'Five apprentices take their final test today, and the horde has kindly come to help. Win too neatly, and they will not have learned enough to pass.',
  ],
  [
    'The rope bridge',
    'Every arrow that misses a standing dwarf cuts a strand of the bridge, and it can spare just one. Nyx is hurt, and still wants the last word.',
  ],
  [
    'Iron shields',
    'The king’s guard marches in behind iron. It will be a long night’s work, and the night elves must save their strength for what follows.',
  ],
  [
    'The old guard',
    'Three veterans, held together by bandages, want one last battle worth a song. Give them the glory, and see that all three live to hear it sung.',
  ],
  [
    'King Magnus',
    'The king has come for the oak himself, with a golden axe. Everything you have learned, all at once: the forest has no other line of defence.',
  ],
];

/** Goals, results and hints. */
export const missions = {
  game: 'Fliperama elves',
  dailyTitle: (day: string) => `Daily mission ${day}`,
  dailyStory:
    'The scouts bring word of another raid. Every commander in the forest faces the same horde today.',
  oneTry: 'You have one try, with no hints and no undo.',
  practice: 'This is practice, and is not scored.',
  goals: {
    waves: (most: number) => `Fell the horde within ${some(most, 'wave')}`,
    elvesLost: (most: number) =>
      most === 0 ? 'lose no elf' : `lose at most ${some(most, 'elf', 'elves')}`,
    wasted: waste,
    nightShots: (most: number) => `fire at most ${some(most, 'night arrow')}`,
    experience: (least: number) => `earn at least ${n(least)} XP`,
  },
  meters: {
    waves: 'Waves',
    elvesLost: 'Elves lost',
    wasted: 'Wasted',
    nightShots: 'Night arrows',
    experience: 'XP',
  },
  orderRules: {
    'night-cap': 'Night elves share 30% of the wave’s shots, first come first served.',
    'night-cap:whole-elves': 'Night elves get 30% of the places, and those who go fire in full.',
    'night-last': 'Everyone shoots.',
    alternating: 'Everyone shoots, if there are as many green elves as night elves.',
    'alternating:trim': 'The elves go in pairs, one of each kind. The rest stay behind.',
  },
  /** What a wave would do, in a few words each. */
  effects: {
    damage: (damage: number) => `${n(damage)} damage`,
    kills: (count: number) => `${n(count)} felled`,
    wasted: (count: number) => `${n(count)} wasted`,
    nightShots: (count: number) => `${n(count)} night`,
    experience: (gain: number) => `${n(gain)} XP`,
    elvesLost: (count: number) => `${some(count, 'elf dies', 'elves die')}`,
  },
  unbalanced: 'needs as many green as night elves',
  fatalArrow: (arrow: number) => `dies on arrow ${n(arrow)}`,
  endings: {
    won: 'The horde is felled. The forest is safe!',
    waves: 'The waves are spent, and the horde still stands.',
    elvesLost: 'An elf has fallen.',
    wasted: 'Too many arrows were wasted.',
    nightShots: 'The night elves fired too many arrows.',
    experience: 'The horde is felled, but the elves earned too little experience.',
    'no-able-elves': 'No elf can shoot. The horde holds the field.',
    refused: 'The army refused the order: Alternating needs as many green elves as night elves.',
    unfinished: 'The orders ran out before the battle ended.',
  },
  lostAfter: (wave: number, order: string) =>
    `After wave ${n(wave)} (${order}), the battle could no longer be won.`,
  starRules: (par: number, wasted: number) => [
    'win',
    `win in ${some(par, 'wave')}`,
    `win in ${some(par, 'wave')} and ${waste(wasted)}`,
  ],
  nextStar: (rule: string) => `For another star, ${rule}.`,
  perfect: 'No plan does better.',
  hintOrder: (order: string, stars: number) =>
    `Send ${order}. From here you can still earn ${some(stars, 'star')}.`,
  hintUndo: (wave: number) =>
    `No plan wins from here. Go back to wave ${n(wave)} and give another order.`,
  winIn: (waves: number, wasted: number) => `${some(waves, 'wave')}, ${n(wasted)} wasted`,
  noWin: 'no win',
  points: (score: number) => some(score, 'point'),
  toBeat: (score: string) => `Your friend’s result: ${score}`,
  rivalry: (own: number, rival: number) =>
    own === rival
      ? `A draw with your friend, at ${some(own, 'point')}.`
      : own > rival
        ? `You beat your friend, ${n(own)} to ${n(rival)}!`
        : `Your friend stays ahead, ${n(rival)} to ${n(own)}.`,
  streak: (days: number) => `🔥 ${some(days, 'day')} in a row`,
  starCount: (stars: number, all: number) => `${n(stars)} of ${some(all, 'star')}`,
  par: (waves: number) => `par ${n(waves)}`,
  mission: (id: string) => `Mission ${id}`,
  wave: (wave: number) => `Wave ${n(wave)}`,
  bestPlan: (waves: number, wasted: number, lost: number) =>
    `The best plan takes ${some(waves, 'wave')}, wastes ${wasted ? some(wasted, 'arrow') : 'no arrow'} and loses ${lost ? some(lost, 'elf', 'elves') : 'no elf'}.`,
  noPlan: (goal: string) => `No plan can do this: ${goal}`,
  actions: {
    hint: 'Hint',
    undo: 'Undo',
    retry: 'Start again',
    next: 'Next mission',
    practise: 'Practise it',
    backTo: (wave: number) => `Back to wave ${n(wave)}`,
  },
};

const searched = { waves: 'waves', units: 'units in all its waves', arrows: 'arrows' };

/** What plans, searches and challenges refuse. */
export const problems = {
  'unknown-order': ({
    text,
    wave,
    known,
  }: {
    text: string;
    wave: number;
    known: readonly string[];
  }) => `${quote(text)}, for wave ${n(wave)}, is not an order. Choose from ${known.join(', ')}.`,
  'unknown-mission': ({ id, last }: { id: string; last: number }) =>
    `There is no mission ${quote(id)}. They run from 1 to ${n(last)}.`,
  'search-too-large': ({ what, limit }: { what: keyof typeof searched; limit: number }) =>
    `The search is too large: it would try more than the limit of ${n(limit)} ${searched[what]}. Use smaller rosters or allow fewer waves.`,
  'orders-past-end': (waves: number) =>
    `The challenge has orders past the end of its battle, which took ${some(waves, 'wave')}.`,
  'unfinished-challenge': 'The battle in this challenge is not over, so it has no score to beat.',
  'daily-went-on': 'Today’s try has gone on in another tab or terminal. This is where it stands.',
};
