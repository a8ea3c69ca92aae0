/** The script in every handout: the automata's page, with the ghost lab and its judge handed in. */
import { showHandout, type SheetKind } from '@fliperama/automata-element/handout';
import { ghostJudge } from '@fliperama/pacman-dfa/assignments';
import { writeJff, writeJson } from '@fliperama/pacman-dfa/formats';
import { parseStoredWork } from '@fliperama/pacman-dfa/internal/editing';
import { GhostLabElement } from '../ghost-lab/index.ts';
import CheckWorker from './worker.ts?worker&inline';

/** The lab's own first ghost would answer some questions. */
const IDLE = { starts: ['q0'], states: [{ name: 'q0' }], transitions: [] };

const labSheet: SheetKind = {
  create: ({ id, start = IDLE, practice, key }) =>
    Object.assign(new GhostLabElement(), {
      ghost: { ...start, name: id },
      // Hints would do marked work for the student, and lead away from a key.
      noHints: !practice || !!key,
    }),
  parseStored: (text) => parseStoredWork(text).draft,
  write(draft) {
    try {
      return writeJson(draft, 'ghost');
    } catch {
      // JFLAP's format holds more of a faulty ghost.
      return writeJff({ ...draft, role: 'ghost' });
    }
  },
};

showHandout({ Worker: CheckWorker, judge: ghostJudge, controllerSheet: labSheet });
