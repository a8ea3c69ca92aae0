import { StoredText, recall } from './storage.ts';

let page;
beforeEach(() => {
  const items = new Map();
  page = new EventTarget();
  globalThis.localStorage = { getItem: (key) => items.get(key), setItem: items.set.bind(items) };
  globalThis.addEventListener = page.addEventListener.bind(page);
});

test('a stale tab writes only once it has read the newer work', () => {
  const first = new StoredText('game');
  const second = new StoredText('game');
  first.write('one move');
  first.write('two moves');
  expect(() => second.write('other move')).toThrow(/Another tab/);
  expect(recall('game')).toBe('two moves');
  expect(second.read()).toBe('two moves');
  second.write('three moves');
  expect([first.isStale, recall('game')]).toEqual([true, 'three moves']);
});

test('the same text, or an emptied key, is no conflict', () => {
  const tab = new StoredText('game');
  localStorage.setItem('game', 'same');
  tab.write('same');
  localStorage.setItem('game', '');
  tab.write('next');
  expect(recall('game')).toBe('next');
});

test('a tab hears of its own key, and of what it missed before Back', () => {
  const tab = new StoredText('game');
  const heard = [];
  tab.watch(new AbortController().signal, () => heard.push(tab.read()));
  const send = (type, fields) => page.dispatchEvent(Object.assign(new Event(type), fields));
  localStorage.setItem('game', 'one');
  send('storage', { key: 'other' });
  expect(heard).toEqual([]);
  send('storage', { key: 'game' });
  send('pageshow', { persisted: true });
  localStorage.setItem('game', 'two');
  send('pageshow', { persisted: true });
  expect(heard).toEqual(['one', 'two']);
});
