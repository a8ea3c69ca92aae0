import { keyOf } from './keys.ts';

test.each([
  ['Caps Lock', { key: 'H', code: 'KeyH' }, 'h'],
  ['an AZERTY digit', { key: 'é', code: 'Digit2' }, '2'],
  ['the same with Shift', { key: '2', code: 'Digit2', shiftKey: true }, '2'],
  ['an AZERTY letter', { key: 'a', code: 'KeyQ' }, 'a'],
  ['an AZERTY comma', { key: ',', code: 'KeyM' }, ','],
  ['a shifted sign', { key: '!', code: 'Digit1', shiftKey: true }, '!'],
  ['the number pad', { key: '1', code: 'Numpad1' }, '1'],
  ['a Cyrillic letter', { key: 'р', code: 'KeyH' }, 'h'],
  ['an arrow', { key: 'ArrowUp', code: 'ArrowUp' }, 'ArrowUp'],
  ['a shortcut', { key: '1', code: 'Digit1', ctrlKey: true }, ''],
  ['autofill, which has no key', {}, ''],
])('keyOf reads %s', (_, event, key) => {
  expect(keyOf(event)).toBe(key);
});
