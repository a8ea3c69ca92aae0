/** Fetches online play for the classic script: `dive.online.js`, from the folder that it came from. */
import { loadScript } from '@fliperama/element-kit';

/** Registers `<fliperama-dive-table>`. It may be called again after a failure. */
export async function loadOnline(): Promise<void> {
  await loadScript('dive.online.js');
}
