/** Uploads for tests. */
import { strToU8, zipSync } from 'fflate';

const bytesOf = (content) => (typeof content === 'string' ? strToU8(content) : content);

/** A zip of `files`, from path to content. */
export const zipOf = (files, level = 6) =>
  zipSync(
    Object.fromEntries(Object.entries(files).map(([path, content]) => [path, bytesOf(content)])),
    { level },
  );

/** A file as the grader sees it. */
export const fileOf = (name, content) => ({
  name,
  size: content.length,
  read: () => bytesOf(content),
});

/** Changes the directory record of a zip's first entry: `change` gets the bytes from its start. */
export function tamper(zip, change) {
  const bytes = Buffer.from(zip);
  change(bytes.subarray(bytes.indexOf('PK\x01\x02')), bytes);
  return bytes;
}
