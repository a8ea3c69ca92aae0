/** The editor's style sheets, in the order in which they apply. */
import { editableDiagramStyles } from '../diagram/editable-diagram.styles.ts';
import { liveDiagramStyles } from '../diagram/live-diagram.styles.ts';
import { controlsStyles } from './controls.styles.ts';
import { diagramPanelStyles } from './diagram-panel.styles.ts';
import { problemListStyles } from './problem-list.styles.ts';
import { stateFormStyles } from './state-form.styles.ts';
import { toolbarStyles } from './toolbar.styles.ts';

/** Goes after the shared theme, and before the element's own styles. */
export const editorStyles = [
  liveDiagramStyles,
  editableDiagramStyles,
  controlsStyles,
  toolbarStyles,
  diagramPanelStyles,
  stateFormStyles,
  problemListStyles,
];
