/** Vue sets a property with `.name`, and listens with `@`, once it knows that the tag is not its own. */
import '@fliperama/dive-element';
import { createApp } from 'vue/dist/vue.esm-bundler.js';

createApp({
  compilerOptions: { isCustomElement: (tag) => tag.startsWith('fliperama-') },
  data: () => ({ players: ['Ana', 'Bia'], moves: 0 }),
  template: `
    <h1>Moves: {{ moves }}</h1>
    <fliperama-dive .players="players" @fliperama-change="moves++"></fliperama-dive>`,
}).mount('#app');
