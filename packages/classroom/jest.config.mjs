/** Runs this project's tests with the workspace's settings. */
export { default } from '../../jest.preset.mjs';
