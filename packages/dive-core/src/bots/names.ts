/** Which bots come with the game. A menu can list them without loading how they play. */

/** Each one's name after `bot:`. Help, errors and menus follow this list. */
export const BOT_NAMES = ['random', 'careful', 'greedy', 'optimal', 'expert'] as const;

/** A built-in bot's name. */
export type BotName = (typeof BOT_NAMES)[number];

/** Those that cannot play under board rules. */
export const CLASSIC_ONLY: readonly BotName[] = ['optimal'];
