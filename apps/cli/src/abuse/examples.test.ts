import { folderWith, start } from '@fliperama/testing/cli';
import { commands, declaredCommands } from '../testing/commands.ts';

function examplesOf(name, lang) {
  let page = '';
  const command = declaredCommands(lang)[name];
  command.configureOutput({ writeOut: (text) => (page += text) }).outputHelp();
  return Array.from(page.matchAll(/^ {2}fliperama (.*)/gm), ([, line]) => line);
}

const names = Object.keys(commands).filter((name) => !commands[name].needsTerminal);

test.concurrent.each(names)('the first example of %s works in an empty folder', async (name) => {
  const [cwd, examples] = [folderWith(), examplesOf(name, 'en')];
  expect(examplesOf(name, 'pt-BR')).toEqual(examples);
  // Examples of other commands come first to make the files that it needs.
  const first = examples.findIndex((line) => line.startsWith(name));
  expect(first).not.toBe(-1);
  for (const line of examples.slice(0, first + 1)) {
    const args = line.match(/"[^"]*"|\S+/g).map((word) => word.replaceAll('"', ''));
    const { status, stdout, stderr } = await start([...args, '--lang', 'pt-BR'], {
      cwd,
      stdin: 'ignore',
    }).ended;
    expect([stdout, stderr]).toEqual([
      expect.stringMatching(/\w/),
      expect.not.stringMatching(/^erro/m),
    ]);
    // The example shows two automata that differ.
    expect(status).toBe(name === 'automaton compare' ? 1 : 0);
  }
});
