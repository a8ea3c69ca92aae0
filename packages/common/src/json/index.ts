/** JSON with limits, and with a line and column for everything that is wrong in it. */
export { checkJson } from './check.ts';
export { parseJson, problem as jsonProblem, type JsonDocument, type JsonPath } from './parse.ts';
export { placeFinder } from './places.ts';
export { MAX_DEPTH } from './scan.ts';
