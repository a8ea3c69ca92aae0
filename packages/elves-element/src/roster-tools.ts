/** All that reads, edits or writes a roster, which a battle of the samples never needs. */
import { plannerStyles } from './planner.styles.ts';

export { rosterEndings } from '@fliperama/elf-army/internal';
export { parseArmy, parseHorde } from '@fliperama/elf-army/roster';
export { renderEditor } from './editor-view.ts';
export { renderUnfinished, renderWarnings } from './roster-notices.ts';
export { Rosters, downloadSurvivors } from './rosters.ts';

/** The styles of this part. */
export const styles = [plannerStyles];
