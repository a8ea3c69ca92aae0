/** Every main screen fits, is accessible and can be themed, just as the manifest says. */
import { langs } from '@fliperama/common';
import { axeViolations } from '../browser.ts';
import { PHONE, strict } from './game.ts';
import { declarationOf, namesOf } from './module.ts';

/** What is wrong with the screen at this width, in any language. */
async function faultsOf(it, langs) {
  const all = (selector) => [...it.shadowRoot.querySelectorAll(selector)];
  const describe = (node) => `${node.localName}.${node.getAttribute('class')}`;
  const faults = [];
  for (const lang of langs) {
    it.lang = lang;
    await new Promise((go) => setTimeout(go));
    const [frame] = all('[part=frame]');
    const excess = Math.max(
      document.documentElement.scrollWidth - innerWidth,
      frame.scrollWidth - frame.clientWidth,
    );
    if (excess > 0) faults.push(`${excess} px too wide in ${lang}`);
  }
  // What is over within a millisecond is a signal to the script, and cannot be seen.
  const moving = it.shadowRoot
    .getAnimations()
    .filter(({ effect }) => effect.getComputedTiming().endTime > 1)
    .map(({ effect }) => effect.target);
  const trapping = all('*').filter((node) => getComputedStyle(node).overscrollBehaviorY !== 'auto');
  return [
    ...faults,
    ...moving.map((node) => `moves: ${describe(node)}`),
    ...trapping.map((node) => `traps scrolling: ${describe(node)}`),
    ...all('[style]').map((node) => `has a style attribute: ${describe(node)}`),
    ...all('button:not([role=tab], [part~=button])').map((node) => `no part: ${node.outerHTML}`),
    ...spy.violations.splice(0).map((directive) => `violates ${directive}`),
  ];
}

const partsOf = (it) =>
  [...it.shadowRoot.querySelectorAll('[part]')].flatMap(({ part }) => [...part]);

/** Those of the custom properties that change how something on this screen looks. */
function effectiveOf(it, names) {
  const looks = [
    'color',
    'background',
    'border',
    'borderRadius',
    'fill',
    'stopColor',
    'fontFamily',
  ];
  looks.push('height', 'minHeight', 'maxHeight');
  const styles = [it, ...it.shadowRoot.querySelectorAll('*')].map((it) => getComputedStyle(it));
  const look = () => {
    for (const each of it.shadowRoot.getAnimations())
      if (each instanceof CSSTransition) each.finish();
    return styles.map((style) => looks.map((name) => style[name])).join();
  };
  const plain = look();
  return names.filter((name) => {
    const value = /height|radius/.test(name) ? '777px' : /font/.test(name) ? 'serif' : '#123456';
    // Set on an ancestor, as a page's theme would be.
    document.body.style.setProperty(name, value);
    const themed = look();
    document.body.style.removeProperty(name);
    return themed !== plain;
  });
}

/** The main buttons that do not take the page's accent. */
function unaccentedOf(it) {
  document.body.style.setProperty('--fliperama-accent', '#123456');
  const buttons = [...it.shadowRoot.querySelectorAll('button.primary:enabled')];
  const deaf = buttons.filter((button) => {
    for (const each of button.getAnimations()) each.finish();
    return getComputedStyle(button).backgroundColor !== 'rgb(18, 52, 86)';
  });
  document.body.style.removeProperty('--fliperama-accent');
  for (const button of buttons) for (const each of button.getAnimations()) each.finish();
  return deaf.map((button) => `ignores the accent: ${button.textContent.trim()}`);
}

export function checkScreens(driver, { show, script, tag, name, workerSrc, engine }) {
  // Axe, the dark theme and the custom properties take most of the time, so Firefox does without.
  const isBrief = engine === 'Firefox' && !process.env.FLIPERAMA_TEST_ALL;
  const looks = isBrief ? { light: PHONE.width } : { dark: 1280, light: PHONE.width };
  test('by touch and under a strict policy, every screen fits 320 px, keeps still, passes axe and is themed as the manifest says', async () => {
    const manifest = declarationOf(name);
    const css = `:root { color-scheme: light dark } ${name}::part(frame) { outline-width: 7px; outline-style: solid }`;
    const html = `<link rel="stylesheet" href="/page.css">${script}${tag(`worker-src="${workerSrc}"`)}`;
    const files = { ...driver.files, 'page.css': css };
    const game = await show(html, { ...strict, files, viewport: PHONE, hand: 'finger' });
    const { page } = game;
    const faults = [];
    const parts = new Set();
    const usual = (list) => namesOf(list).filter((each) => !driver.rare?.includes(each));
    let idle = isBrief ? [] : usual(manifest.cssProperties);
    const refuse = async () => {
      await game.run((it, [name, bad]) => it.setAttribute(name, bad), driver.refusals[0]);
      await game.sees(game.host.locator('[part=error]'));
    };
    const steps = { start: () => game.ready(), ...driver.screens, error: refuse };
    for (const [screen, reach] of Object.entries(steps)) {
      await reach(game);
      for (const [colorScheme, width] of Object.entries(looks)) {
        await page.setViewportSize({ ...PHONE, width });
        await page.emulateMedia({ colorScheme });
        // The markup is the same in both, so in the dark only colours can go wrong.
        const rules = colorScheme === 'dark' ? ['color-contrast', 'link-in-text-block'] : undefined;
        const found = [
          ...(await game.run(faultsOf, langs.toReversed())),
          ...(isBrief ? [] : await axeViolations(page, name, rules)),
        ];
        faults.push(...found.map((fault) => `${screen}, ${colorScheme} at ${width}: ${fault}`));
        const effective = idle.length > 0 ? await game.run(effectiveOf, idle) : [];
        idle = idle.filter((each) => !effective.includes(each));
      }
      faults.push(...(await game.run(unaccentedOf)));
      for (const part of await game.run(partsOf)) parts.add(part);
    }
    expect(faults).toEqual([]);
    // Only some screens ask a question; `shared/guards.browser.test.ts` looks at one.
    parts.add('question');
    expect([...parts].sort()).toEqual(usual(manifest.cssParts));
    expect(idle).toEqual([]);
    const frame = await game.host.locator('[part=frame]').evaluate((it) => {
      const { display, outlineWidth } = getComputedStyle(it);
      return [display, outlineWidth];
    });
    expect(frame).toEqual(['grid', '7px']);
  }, 180_000);
}
