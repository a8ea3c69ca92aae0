/** For a host page: gives each iframe from this script's site the height that its game asks for. */
{
  const site = new URL(document.currentScript.src).origin;
  addEventListener('message', ({ origin, source, data }) => {
    if (origin !== site || data?.type !== 'fliperama-height') return;
    for (const frame of document.querySelectorAll('iframe')) {
      if (frame.contentWindow === source) frame.style.height = `${Number(data.height)}px`;
    }
  });
}
