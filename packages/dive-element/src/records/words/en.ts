/** The page’s dailies, challenges and records in English. */

/** What only the page says of them. */
export const panelWords = {
  leave: 'Leave',
  yourTurn: 'Beat that, with no hints or undo.',
  nothingToPlay: 'This game cannot be opened.',
  again: 'Try again',
  playThese: 'Play these dice',
  watchTheirs: 'Watch their game',
  sendTitle: 'Send these dice to a friend',
  notFair:
    'A challenge needs a game of one person, alone or with built-in bots, that was played from a seed.',
  seeReview: 'Review shows each one.',
  recordsTitle: 'Your records',
};
