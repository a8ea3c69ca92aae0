/** The settings that an embed builder offers for this package's elements. */
export { ghostLabSettings } from './ghost-lab/embed-settings.ts';
export { pacmanSettings } from './pacman/embed-settings.ts';
