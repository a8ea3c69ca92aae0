/** Small pieces of a test's page, for the elements' own tests. */

/** Records the events in `heard`, by name, and the living workers in `threads`. */
export const recorder = `<script>
  window.heard = { start: [], change: [], end: [], error: [] };
  for (const name in heard) addEventListener('fliperama-' + name, (e) => heard[name].push(e.detail));
  window.threads = new Set();
  window.Worker = class extends Worker {
    constructor(...args) { super(...args); threads.add(this); }
    terminate() { super.terminate(); threads.delete(this); }
  };
</script>`;

/** A child script that holds a maze or a ghost. */
export const script = (text, name) =>
  `<script type="text/plain" ${name ? `data-name="${name}"` : ''}>${text}</script>`;

/** Waits until an expression is true in the page. */
export const until = (page, condition) => page.waitForFunction(condition, null, { polling: 10 });
