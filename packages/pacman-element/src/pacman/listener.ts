/** Passes a session's news on: to the picture, the sound, screen readers, the records and the page. */
import { renewGesture } from '@fliperama/element-kit';
import type { Snapshot } from '@fliperama/pacman-dfa';
import { pageWords } from '../words/index.ts';
import type { Host } from './host.ts';
import type { LiveListener } from './live-game.ts';
import { narrateFrame } from './narration.ts';
import { playSounds } from './sounds.ts';

/** What an element's session reports to. */
export function makeListener(host: Host): LiveListener {
  const { element, renderer } = host;
  return {
    changed: (fresh) => {
      const session = host.session();
      const say = pageWords[host.language()];
      if (!session) return;
      if (fresh) host.inspector?.reset(session.choice.setup);
      if (session.mode === 'paused') host.announce(say.paused);
      if (session.mode === 'playing') {
        // A button that vanished with the focus would pause the game.
        if (element.renderRoot.querySelector('.overlay:focus-within')) host.controls().focus();
        host.clearProblems();
        host.announce(say.ready);
      }
      host.arcade?.changed(session, fresh);
      element.requestUpdate('session');
    },
    stepped: (events, now, before) => {
      renderer.note(events, now);
      playSounds(host.sound, events);
      host.arcade?.stepped(events, now);
      const news = narrateFrame(events, now, host.language());
      if (news) host.announce(news);
      const heard = element.showAutomata && host.inspector?.follow(now);
      if (heard || events.length > 0 || statesDiffer(now, before)) element.requestUpdate();
      if (events.length > 0) host.emit('change', { events, snapshot: now });
    },
    draw: () => {
      const session = host.session();
      if (session) renderer.draw(session, host.language());
    },
    emit: host.emit,
    failed: (error) => {
      element.pause();
      // A replay shows that it is wrong only at its end, long after the click that opened it.
      if (element.matches(':focus-within')) renewGesture();
      host.fail(error);
    },
  };
}

/** Whether any mover's state has changed, so that the panel of states has something new to show. */
function statesDiffer(now: Snapshot, before: Snapshot): boolean {
  const changed = now.ghosts.some(({ state }, index) => state !== before.ghosts[index]?.state);
  return changed || now.pacman.state !== before.pacman.state;
}
