/** Keeps users' text from commanding the terminal. */

/** Makes line breaks and tabs spaces, and shows other control characters as `�`. */
export function plain(text: string): string {
  return text
    .replace(/[\t\n\r\u2028\u2029]+/g, ' ')
    .replace(/[\p{Cc}\u202a-\u202e\u2066-\u2069]/gu, '\ufffd');
}
