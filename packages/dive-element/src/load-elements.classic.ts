/** Fetches the inner elements for the classic script, from the folder that it came from. */
import { loadScript } from '@fliperama/element-kit';

/** Registers `<fliperama-dive-table>`. It may be called again after a failure. */
export const loadOnline = (): Promise<unknown> => loadScript('dive.online.js');

/** Registers `<fliperama-dive-records>`, likewise. */
export const loadRecords = (): Promise<unknown> => loadScript('dive.records.js');
