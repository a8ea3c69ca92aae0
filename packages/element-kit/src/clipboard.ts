/** Copies text for the user. */

/** Copies what a field shows, and resolves to whether that worked. Either way it is left selected. */
export async function copyField(field: HTMLInputElement | HTMLTextAreaElement): Promise<boolean> {
  field.select();
  try {
    await navigator.clipboard.writeText(field.value);
    return true;
  } catch {
    // A page on a home network is not secure, and has no clipboard but the selection's.
    return field.ownerDocument.execCommand('copy');
  }
}
