/** Dailies, challenges and records in English. */

/** What the page and the terminal both say. */
export const recordWords = {
  dailyTitle: (day: string, air: number) => `Daily dive of ${day}: ${air} air`,
  oneTry: 'One try, with no hints or undo. Choices count, not luck.',
  onlyPractice: 'Practice: this try is not recorded.',
  dailyResult: (day: string, skill: number) => `Fliperama dive ${day}: ${skill}% of best play`,
  againstBest: (lost: string | undefined, best: string) =>
    lost
      ? `Mistakes cost ${lost} of the ${best} that best play averages`
      : `No mistakes! Best play averages ${best}`,
  luck: (points: string) => `luck ${points}`,
  streak: (days: number) => `${days}-day streak`,
  practice: 'practice',
  legend: 'A square is a turn: 🟦 best play, 🟨 a slip, 🟥 a point or more lost.',
  tomorrow: 'Tomorrow brings another tank and other dice.',
  helped: 'with help',
  boast: (points: string) =>
    `I brought up ${points} in Fliperama’s dive. Same dice: can you beat it?`,
  target: (name: string, points: string) => `${name} scored ${points} on these dice.`,
  verdict: (name: string, own: number, theirs: number) =>
    own === theirs
      ? `A tie with ${name}, at ${own}.`
      : own > theirs
        ? `You beat ${name}, ${own} to ${theirs}!`
        : `${name} stays ahead, ${theirs} to ${own}.`,
  bestSoFar: 'Your best score so far!',
  solo: 'solo',
  against: (bots: string) => `against ${bots}`,
  air: (air: string) => `${air} air`,
  dailies: 'Daily dive · share of best play',
  skill: (share: number) => `${share}% of best play`,
  trendTitle: 'Points lost to mistakes',
  trend: (dives: number, before: string, lately: string) =>
    `Over your last ${dives} solo dives: ${before} a dive at first, ${lately} lately.`,
  firstOfTrend: (lost: string) => `${lost} in your one solo dive so far.`,
};

/** Why a challenge is refused. */
export const challengeProblems = {
  'not-one-person': 'A challenge is the game of one person, alone or with built-in bots.',
  'impossible-move': (number: number) =>
    `Move ${number} of this challenge cannot have been played.`,
  'unfinished-challenge': 'The game in this challenge is not finished, so it has no score to beat.',
};
