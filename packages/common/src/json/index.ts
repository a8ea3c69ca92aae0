/** JSON with limits, and with a line and column for everything that is wrong in it. */
export { checkJson } from './check.ts';
export { parseJson, type JsonDocument, type JsonPath } from './parse.ts';
