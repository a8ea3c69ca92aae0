/** Runs this project's tests with the workspace's settings. */
import preset from '../../jest.preset.mjs';

// A global is slow to look up in Jest's sandbox, and every frame of a game calls `Math` many times.
export default { ...preset, sandboxInjectedGlobals: ['Math'] };
