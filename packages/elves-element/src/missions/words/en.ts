/** What only the missions' screens say, in English. */

/** The map, the buttons and the banners. */
export const screens = {
  missions: 'Missions',
  invitation: 'The dwarves are coming for the forest. Pick a mission.',
  allStars: 'Every star is yours. The old oak will stand a thousand years.',
  daily: 'Daily mission',
  dailyOffer: 'One horde for everyone, and one try.',
  playDaily: 'Play',
  resumeDaily: 'Go on',
  seeDaily: 'Result',
  records: 'Records',
  bestDailies: 'Best dailies',
  friendsChallenge: 'Open a friend’s challenge',
  challengeFriend: 'Challenge a friend',
  watchFriend: 'Watch your friend’s battle',
  replay: 'This is a replay.',
  playIt: 'Play it',
  threeStars: (rule: string) => `For three stars, ${rule}.`,
  send: (wave: number) => `Send wave ${wave}`,
  plan: 'Orders given',
  details: 'The battle in figures',
  victory: 'Victory!',
  defeat: 'Defeat',
  searching: 'Searching…',
};
