/** The types of the elements' events. Nothing here exists at run time. */
import type { Problem } from '@fliperama/common';

/** The `detail` of each event, by the name that follows `fliperama-`. An element narrows and extends it. */
export interface GameDetails {
  start: object;
  change: object;
  end: object;
  error: { readonly code: string; readonly message: string; readonly problems: readonly Problem[] };
}

/** Fires one of these events, with its own `detail`. */
export type Emit<Details> = <Name extends keyof Details & string>(
  name: Name,
  detail: Details[Name],
) => void;

/** Adds or removes a listener of one of these events. */
export type Listening<Details, Options> = <Type extends `fliperama-${keyof Details & string}`>(
  type: Type,
  listener: (event: CustomEvent<Details[NameIn<Type> & keyof Details]>) => unknown,
  options?: boolean | Options,
) => void;

type NameIn<Type> = Type extends `fliperama-${infer Name}` ? Name : never;

/** The `detail` of an element's event, or of any of several elements'. */
type DetailOf<Game, Name> = Game extends { readonly '~details'?: infer Details }
  ? Details[Name & keyof Details]
  : never;

/** An element's event, as in `EventOf<DiveElement, 'end'>`. */
export type EventOf<Game, Name extends string> = CustomEvent<DetailOf<Game, Name>>;

/** Any of the elements that the program has imported. */
type AnyGame = HTMLElementTagNameMap[keyof HTMLElementTagNameMap & `fliperama-${string}`];

declare global {
  /** The events bubble, so an ancestor hears them from any of the elements. */
  interface GlobalEventHandlersEventMap {
    'fliperama-start': EventOf<AnyGame, 'start'>;
    'fliperama-change': EventOf<AnyGame, 'change'>;
    'fliperama-end': EventOf<AnyGame, 'end'>;
    'fliperama-error': CustomEvent<GameDetails['error']>;
  }
}
