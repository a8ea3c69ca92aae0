/** The fruit of each level, drawn around the origin with one tile as the unit. */
import type { FruitKind } from '@fliperama/pacman-dfa';
import { shape, type Pen } from './sprites.ts';

/** A path to fill, or with a width to stroke. A stroke of no length is a round berry or seed. */
type Layer = readonly [path: string, color: string, width?: number];

const GREEN = '#63e6a6';
const RED = '#ff4d6d';
const LEAF: Layer = ['M0-.3Q0-.7.5-.6Q.4-.3 0-.3', GREEN];
const SHINE: Layer = ['M-.26 0l.08-.12', '#fffa', 0.1];

const FRUITS: Readonly<Record<FruitKind, readonly Layer[]>> = {
  cherry: [
    ['M-.28.1Q-.2-.4.2-.58Q.3-.2.28.2', GREEN, 0.08],
    ['M-.3.22h.01M.28.32h.01', RED, 0.54],
  ],
  strawberry: [
    ['M0 .62C-.8 0-.5-.5 0-.36C.5-.5.8 0 0 .62', RED],
    ['M-.3-.42L0-.3.3-.42M0-.3V-.6', GREEN, 0.12],
    ['M-.22-.06h.01M.22-.06h.01M0 .06h.01M0 .34h.01', '#fff', 0.08],
  ],
  orange: [['M0 .12h.01', '#ff9f1c', 0.96], LEAF, SHINE],
  apple: [['M-.13.12H.13', '#9be564', 0.84], LEAF, SHINE],
  grapes: [
    LEAF,
    ['M-.34-.14h.01M0-.14h.01M.34-.14h.01M-.17.16h.01M.17.16h.01M0 .46h.01', '#b983ff', 0.36],
  ],
  banana: [['M.4-.6Q.3.3-.6.3Q-.2.7.3.4Q.8 0 .4-.6', '#ffe566']],
  watermelon: [
    ['M-.64-.2A.64.64 0 0 0 .64-.2', GREEN],
    ['M-.5-.2A.5.5 0 0 0 .5-.2', RED],
    ['M-.24-.04h.01M0 .1h.01M.24-.04h.01', '#201a40', 0.09],
  ],
  pineapple: [
    ['M-.28-.56L0-.2.28-.56M0-.2V-.66', GREEN, 0.14],
    ['M0 .12V.28', '#ffc233', 0.72],
    ['M-.24 0L.2.44M.24 0L-.2.44', '#a86400', 0.06],
  ],
};

/** Draws a fruit. */
export function drawFruit(pen: Pen, kind: FruitKind): void {
  for (const layer of FRUITS[kind]) shape(pen, ...layer);
}
