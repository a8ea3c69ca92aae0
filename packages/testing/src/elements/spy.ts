/** What a page knows of the element in it: its events, and everything that it holds of the page. */

/** Runs in the page before any script, and becomes `window.spy`. */
export function installSpy() {
  const { setTimeout: later, requestAnimationFrame: onFrame, cancelAnimationFrame } = window;
  // The test's own tools use timers and listeners too.
  const byElement = () => new Error().stack.includes('/bundles/');
  const breathe = () => new Promise((go) => later(go));
  const held = new Map();
  const frames = new Map();
  const workers = new Set();
  let screenTime;

  const spy = (window.spy = {
    heard: [],
    violations: [],
    /** Every `keydown`, and the keys that have bubbled up to the page. */
    pressed: [],
    reached: [],
    started: [],
    /** The workers, timers, animation frames, listeners and observers that are alive. */
    holding: () => [...held.values(), ...Array.from(frames, () => 'frame')].sort(),
    /** Stops the screen. From now on, it shows only what `show` asks for. */
    freeze() {
      screenTime ??= performance.now();
      for (const id of frames.keys()) cancelAnimationFrame(id);
    },
    /** Shows pictures `ms` apart, as a machine would whose workers always answer in time. */
    async show(count, ms, isEnough = () => false) {
      spy.freeze();
      for (; count > 0 && !isEnough(); count--) {
        const due = [...frames.values()];
        frames.clear();
        screenTime += ms;
        due.forEach((tick) => tick(screenTime));
        do await breathe();
        while ([...workers].some(({ owed }) => owed > 0));
      }
    },
    count: (name) => spy.heard.filter((event) => event.name === name).length,
  });

  for (const name of ['start', 'change', 'end', 'error']) {
    addEventListener(`fliperama-${name}`, (event) =>
      spy.heard.push({ name, from: event.composedPath()[0].id, detail: event.detail }),
    );
  }
  addEventListener('keydown', (event) => spy.pressed.push(event), true);
  addEventListener('keydown', (event) => spy.reached.push(event.key));
  addEventListener('securitypolicyviolation', (it) => spy.violations.push(it.effectiveDirective));

  window.Worker = class extends Worker {
    constructor(address) {
      super(address);
      this.owed = 1;
      this.addEventListener('message', () => this.owed--);
      spy.started.push(String(address));
      workers.add(this);
      held.set(this, 'worker');
    }
    postMessage(message) {
      this.owed++;
      super.postMessage(message);
    }
    terminate() {
      workers.delete(this);
      held.delete(this);
      super.terminate();
    }
  };

  window.AudioContext = class extends AudioContext {
    constructor() {
      super();
      held.set(this, 'audio');
    }
    close() {
      held.delete(this);
      return super.close();
    }
  };

  for (const kind of ['Timeout', 'Interval']) {
    const set = window[`set${kind}`];
    const clear = window[`clear${kind}`];
    window[`set${kind}`] = (act, ms) => {
      const id = set(() => (kind === 'Timeout' && held.delete(id), act()), ms);
      if (byElement()) held.set(id, 'timer');
      return id;
    };
    window[`clear${kind}`] = (id) => (held.delete(id), clear(id));
  }

  window.requestAnimationFrame = (tick) => {
    if (!byElement()) return onFrame(tick);
    const id = onFrame((time) => screenTime === undefined && frames.delete(id) && tick(time));
    frames.set(id, tick);
    return id;
  };
  window.cancelAnimationFrame = (id) => (frames.delete(id), cancelAnimationFrame(id));

  for (const target of [window, document]) {
    const { addEventListener: add, removeEventListener: remove } = target;
    target.addEventListener = (type, listener, options) => {
      const release = () => held.delete(listener);
      if (byElement() && !options?.signal?.aborted) held.set(listener, `${type} listener`);
      options?.signal?.addEventListener('abort', release);
      if (options?.once) add.call(target, type, release, options);
      add.call(target, type, listener, options);
    };
    target.removeEventListener = (type, listener, options) => {
      held.delete(listener);
      remove.call(target, type, listener, options);
    };
  }

  for (const Observer of [MutationObserver, ResizeObserver, IntersectionObserver]) {
    const { observe, disconnect } = Observer.prototype;
    Observer.prototype.observe = function (...args) {
      if (byElement()) held.set(this, Observer.name);
      observe.apply(this, args);
    };
    Observer.prototype.disconnect = function () {
      held.delete(this);
      disconnect.call(this);
    };
  }
}
