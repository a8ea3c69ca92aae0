/** Users' text in a message. It stands apart from problems, whose wordings use it. */

/** Quotes a user's text for a message: shortened, and with control characters made visible. */
export function quote(text: string): string {
  return JSON.stringify(text.length > 60 ? `${text.slice(0, 59)}…` : text);
}
