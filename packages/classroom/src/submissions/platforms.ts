/** How Moodle and Canvas name a student's files in a download. */

/** A course platform. */
export type Platform = 'moodle' | 'canvas';

/** The student after whom a platform has named a file or a folder. */
export interface Owner {
  readonly platform: Platform;
  readonly name: string;
  readonly id: string;
  readonly late: boolean;
  /** What the platform put before the file's own name. */
  readonly prefix: string;
}

/** `Ana Lima_12345_assignsubmission_file`, a folder or the start of a file's name. */
const MOODLE = /^(.*?)_(\d+)_assignsubmission_(?:[a-z]+_?)?/;
/** `limaana_LATE_11_901_ghost.jff`, or `limaana_11_text.html` for a typed answer. */
const CANVAS = /^(.*?)(_late)?_(\d+)_(?:\d+_|(?:text|link)\.html$)/i;

/** Whom a name belongs to, if it has the shape that a platform gives. */
export function ownerOf(fileName: string): Owner | undefined {
  const moodle = MOODLE.exec(fileName);
  if (moodle) {
    const [prefix, name = '', id = ''] = moodle;
    return { platform: 'moodle', name, id, late: false, prefix };
  }
  const [prefix, name = '', late, id = ''] = CANVAS.exec(fileName) ?? [];
  return prefix ? { platform: 'canvas', name, id, late: !!late, prefix } : undefined;
}
