/** What follows the first drawing, which has only the sea at rest and the welcome or the choices. */
import { extrasStyles } from './extras.styles.ts';
import { statusStyles } from './panels/status.styles.ts';
import { motionStyles } from './scene/motion.styles.ts';

export { Sound } from '@fliperama/element-kit';
export { CoachController } from './coach-controller.ts';
export { tellStep } from './narration.ts';
export { OnlineSlot } from './online-slot.ts';
export { renderBotTurn, renderDiveEnd, renderReplay } from './panels/endings.ts';
export { renderRules } from './panels/rules.ts';
export { renderCrew, renderLog } from './panels/status.ts';
export {
  renderBackToGame,
  renderFooter,
  renderGameOver,
  renderHints,
  renderTools,
} from './panels/tools.ts';
export { RecordsSlot } from './records-slot.ts';
export { notesFor } from './sounds.ts';
export { words } from './words/index.ts';

/** The styles of this part. */
export const styles = [extrasStyles, statusStyles, motionStyles];
