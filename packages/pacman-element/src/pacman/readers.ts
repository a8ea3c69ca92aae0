/** The readers of the JSON files, which most games never need. */
export { parseAutomaton } from '@fliperama/pacman-dfa';
export { MAX_REPLAY_BYTES } from '@fliperama/pacman-dfa/internal';
export { parseReplay } from '@fliperama/pacman-dfa/replay';
