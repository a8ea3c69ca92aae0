/** Online tables in English. A bundler keeps a file whole, so these are apart from the game's words. */

/** What both the page and the terminal say of a table. */
export const tableWords = {
  connecting: 'Connecting to the table…',
  lost: 'The connection is lost.',
  reconnecting: 'Reconnecting…',
  retrying: 'Trying to reach the table…',
  moveKept: 'Your choice will be sent.',
  sending: 'Sending your choice…',
  you: 'you',
  host: 'host',
  online: 'online',
  offline: 'offline',
  standIn: 'a bot stands in',
  watchers: (count: number) => `${count} watching`,
  watching: 'You are watching. You can sit down for a rematch.',
  seatFree: 'There is a seat for you.',
  full: 'This table is full. You can watch.',
  youStart: 'Invite your friends, and start when they are here.',
  hostStarts: (name: string) => `Waiting for ${name} to start the game…`,
  waitingForReturn: (name: string) => `${name} is offline. Waiting for them to return…`,
  botPlaysFor: (name: string) => `A bot is playing for ${name}…`,
  away: {
    left: 'A bot is playing for you.',
    clock: 'Your time ran out, so a bot is playing for you.',
  },
  yourName: 'Your name',
  yourTurn: 'Your turn!',
  noClock: 'No clock',
  perChoice: (time: string) => `${time} a choice`,
  privateNote: 'This link takes your seat to another device. Keep it to yourself.',
  localOnly:
    'This link works only on this computer. For friends, start the server with --host 0.0.0.0.',
};

/** What a client finds wrong without asking the server. */
export const clientProblems = {
  'no-answer': (server: string) =>
    `The server at ${server} does not answer. It may be down, or you may be offline.`,
  'not-your-turn': 'It is not your turn.',
};
