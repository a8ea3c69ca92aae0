/** How a classic script, which has no chunks, fetches more code. */
import { trustedAddress } from './trusted-types.ts';

const ownAddress = (globalThis.document?.currentScript as HTMLScriptElement | null)?.src;

/** Runs a script from the folder that this one came from, and resolves to its element. */
export function loadScript(file: string): Promise<HTMLScriptElement> {
  const script = document.createElement('script');
  return new Promise<HTMLScriptElement>((resolve, reject) => {
    script.src = trustedAddress(new URL(file, ownAddress || document.baseURI).href);
    script.onload = () => resolve(script);
    script.onerror = reject;
    document.head.append(script);
  }).finally(() => script.remove());
}
