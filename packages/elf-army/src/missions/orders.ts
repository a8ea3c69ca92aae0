/** The orders that a player can give: each built-in strategy, without its option and with it. */
import { FliperamaError } from '@fliperama/common';
import { builtIns, optionCode } from '../strategies/built-ins.ts';
import type { Strategy } from '../strategies/strategy.ts';
import { problem } from './words/index.ts';

/** Every order, as plans spell it. Missions are tuned to these five, so a new strategy does not join them. */
export const orders = [
  'night-cap',
  'night-cap:whole-elves',
  'night-last',
  'alternating',
  'alternating:trim',
] as const;

/** One wave's order. */
export type Order = (typeof orders)[number];

/** Returns the text if it is an order. `wave` says where in a plan it stands. */
export function checkOrder(text: string, wave: number): Order {
  const order = orders.find((each) => each === text);
  if (order) return order;
  throw new FliperamaError(problem('unknown-order', { text: String(text), wave, known: orders }));
}

/** Reads orders with commas between them. An empty text is the plan of no waves. */
export function parsePlan(text: string): Order[] {
  if (!text.trim()) return [];
  return text.split(',').map((word, index) => checkOrder(word.trim(), index + 1));
}

/** The strategy that carries out an order. */
export function strategyOf(order: Order): Strategy {
  const [name, code] = order.split(':');
  const { option, create } = builtIns.find((each) => each.name === name) as (typeof builtIns)[0];
  return create(option && optionCode(option) === code ? { [option]: true } : {});
}
