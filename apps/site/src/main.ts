/** The site. */
export {};
