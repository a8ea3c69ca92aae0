/** Prints what the tests run on. Nx keys their cache with it, since a test with no browser is skipped. */
import { findChrome, findFirefox } from '../packages/testing/src/chrome.mjs';

console.log(process.version, process.platform, findChrome(), findFirefox());
