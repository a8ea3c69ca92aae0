import { simulate } from '../bots/index.ts';
import { solve } from '../solver/index.ts';

test('bot:optimal averages what the solver says, on the real rules', async () => {
  const games = 2000;
  const { players } = await simulate({ players: ['bot:optimal'], air: 10, games, seed: 1 });
  const [{ meanScore, meanScoreInterval, survivalRate, histogram }] = players;
  const { expectedScore, survival } = solve({ air: 10 });
  // The interval's full width is four standard errors.
  const width = meanScoreInterval.high - meanScoreInterval.low;
  expect(width).toBeLessThan(0.5);
  expect(Math.abs(meanScore - expectedScore)).toBeLessThan(width);
  expect(Math.abs(survivalRate - survival)).toBeLessThan(0.03);
  expect(histogram.reduce((a, b) => a + b)).toBe(games);
});

test('seats rotate, and results follow the player', async () => {
  const seats = new Set();
  const quitter = (view, legal) => {
    seats.add(view.seat);
    return legal.find(({ type }) => type === 'back') ?? legal[0];
  };
  const bots = new Map([['quitter', quitter]]);
  const options = { players: ['bot:quitter', 'bot:careful', 'bot:careful'], bots, games: 90 };
  const { players } = await simulate(options);
  expect(seats.size).toBe(3);
  expect(players.map(({ name }) => name)).toEqual(['bot:quitter', 'bot:careful', 'bot:careful#2']);
  expect(players[0].meanScore).toBeLessThan(Math.min(players[1].meanScore, players[2].meanScore));
});

test('those who tie split the win', async () => {
  // With plenty of air these two always get home with one treasure from 0 to 3, so they often tie.
  const timid = ({ divers, seat }, legal) => {
    const wanted = ['back', 'keep', divers[seat].cargo.length > 0 ? 'pass' : 'search'];
    return legal.find(({ type }) => wanted.includes(type));
  };
  const bots = new Map([['timid', timid]]);
  const { players } = await simulate({ players: ['bot:timid', 'bot:timid'], bots, games: 101 });
  expect(players[0].winRate + players[1].winRate).toBeCloseTo(1, 12);
});

test.each(['classic', 'board'])('under %s rules, rules of thumb beat chance', async (rules) => {
  for (const bot of ['bot:careful', 'bot:greedy']) {
    const { players } = await simulate({ players: [bot, 'bot:random'], rules, games: 100 });
    expect(players[0].winRate).toBeGreaterThan(players[1].winRate);
  }
});
