/** Fetches online play for the classic script: `dive.online.js`, from the folder that it came from. */

const ownAddress = (document.currentScript as HTMLScriptElement | null)?.src;

/** Registers `<fliperama-dive-table>`. It may be called again after a failure. */
export function loadOnline(): Promise<void> {
  const script = document.createElement('script');
  return new Promise<void>((resolve, reject) => {
    script.src = new URL('dive.online.js', ownAddress || document.baseURI).href;
    script.onload = () => resolve();
    script.onerror = reject;
    document.head.append(script);
  }).finally(() => script.remove());
}
