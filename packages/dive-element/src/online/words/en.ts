/** An online table's page in English. A bundler keeps a file whole, so these are apart from the rest. */
import { quote } from '@fliperama/common';

/** What only an online table's page says. */
export const onlineWords = {
  openTitle: 'Dive with friends',
  openNote: 'Open a table, and share its link. Nobody needs an account.',
  openTable: 'Open a table',
  newTable: 'Open a new table',
  lastTable: 'Back to your last table',
  sit: 'Sit down',
  leave: 'Leave',
  remove: 'Remove',
  removeWho: (name: string) => `Remove ${name}`,
  addBot: 'Add a bot',
  clock: 'Turn clock',
  needsRival: 'These rules need a second diver',
  link: 'The table’s link',
  privateLink: 'Your private link',
  qrCode: 'The link as a QR code',
  inviteNote: 'Friends scan this code, or open the link.',
  inviteWatchers: 'Invite someone to watch',
  otherDevice: 'Play on another device',
  copy: 'Copy the link',
  copied: 'Copied',
  letBotPlay: 'Let a bot play for me',
  comeBack: 'Take my seat back',
  replace: (name: string) => `Let a bot play for ${name}`,
  retryNow: 'Try now',
  mayBeUnlisted: (origin: string) => `If it is up, it may need --allow-origin ${origin}.`,
  forgetful:
    'This browser cannot store your seat. Before you reload, copy the link under “Play on another device”.',
};

/** What an online table's page refuses. */
export const tableProblems = {
  'bad-server': (text: string) =>
    `server must be an address such as https://example.org/, and is ${quote(text)}.`,
};
