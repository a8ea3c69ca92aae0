/** Chooses where an element's background work runs. */
import type { Catalogue } from '@fliperama/common';
import { firstWorking, inlineAdapter, type Adapter, type TaskFactory } from '@fliperama/workers';
import { webAdapter } from '@fliperama/workers/web';

/** What an element says when its adapter's `kind` is `inline`. */
export const inlineNotice: Catalogue<string> = {
  en: 'Workers are blocked here, so everything runs on the page’s own thread.',
  'pt-BR': 'Workers estão bloqueados aqui, então tudo roda na thread da própria página.',
};

/** Web Workers from `workerSrc` or else the embedded script; the page's thread if they are blocked. */
export function pageAdapter<Request, Answer>(
  workerSrc: string | null | undefined,
  EmbeddedWorker: new () => Worker,
  createTask: TaskFactory<Request, Answer>,
): Promise<Adapter<Request, Answer>> {
  return firstWorking(
    webAdapter(() => (workerSrc ? new Worker(workerSrc) : new EmbeddedWorker())),
    inlineAdapter(createTask),
  );
}
