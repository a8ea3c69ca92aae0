/** Runs this project's tests with the workspace's settings. */
import preset from '../../jest.preset.mjs';

// A global is slow to reach from Jest's sandbox, and the solver and the bots use these in inner loops.
export default { ...preset, sandboxInjectedGlobals: ['Math', 'Array', 'Number', 'Object'] };
