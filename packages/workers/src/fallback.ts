/** Chooses between adapters where threads may be forbidden, as under a page's security policy. */
import type { Adapter } from './adapter.ts';
import { Thread } from './thread.ts';

/** Returns `preferred` if it can start a thread, and else `fallback`. Its `kind` tells which. */
export async function firstWorking<Request, Answer>(
  preferred: Adapter<Request, Answer>,
  fallback: Adapter<Request, Answer>,
): Promise<Adapter<Request, Answer>> {
  const probe = new Thread(preferred);
  try {
    await probe.ready;
    return preferred;
  } catch {
    return fallback;
  } finally {
    probe.stop('probed');
  }
}
