/** What Fliperama's own site needs. It may change in any release. */
export { download } from './shared/files.ts';
export { ignoreRepeats } from './shared/gestures.ts';
export type { EmbedSetting, EmbedSettings } from './shared/embed-setting.ts';
export { diveSettings } from './dive/embed-settings.ts';
export { elvesSettings } from './elves/embed-settings.ts';
export { ghostLabSettings } from './ghost-lab/embed-settings.ts';
export { pacmanSettings } from './pacman/embed-settings.ts';
