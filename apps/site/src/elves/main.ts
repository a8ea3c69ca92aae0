/** The elf army's page. It opens on the missions, and on the sandbox with `?sandbox` or any of its settings. */
import '@fliperama/elves-element';
import { howToPlay } from '@fliperama/elf-army/words';
import { html } from 'lit';
import { followInAddress } from '../shell/address.ts';
import { showGamePage } from '../shell/game-page.ts';
import './page.css';
import { page } from './page.ts';
import { modeWords } from './words/index.ts';

const elves = document.createElement('fliperama-elves');
const wantsSandbox = new URLSearchParams(location.search).has('sandbox');

showGamePage(page, {
  game: elves,
  usual: wantsSandbox ? {} : { missions: '', 'storage-key': 'fliperama-site-elves' },
  offer: (lang) =>
    elves.missions
      ? html`<a class="button" href="?sandbox">${modeWords[lang].sandbox}</a>`
      : html`<a class="button" href="elves.html">${modeWords[lang].missions}</a>`,
  rules: (lang) => howToPlay[lang],
  commands: ['elves mission', 'elves daily', 'elves solve --horde 12', 'elves compare'],
});
followInAddress(elves);
