/** Loaded before the command, this starts its calendar at noon on 2026-12-25. Time still passes. */
const shift = new Date(2026, 11, 25, 12).getTime() - Date.now();

globalThis.Date = class extends Date {
  constructor(...given) {
    super(...(given.length > 0 ? given : [Date.now()]));
  }

  static now() {
    return super.now() + shift;
  }
};
