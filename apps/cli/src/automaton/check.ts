/** `automaton check`: every problem and warning, and the size of the minimal automaton. */
import { isMoore, type Automaton, type Role } from '@fliperama/automata';
import { checkDraft, equivalentStates, failedCheck } from '@fliperama/automata/analysis';
import {
  checkLanguage,
  kindOf,
  type Kind,
  type Language,
  type LanguageCheck,
} from '@fliperama/automata/languages';
import { formatNumber } from '@fliperama/common';
import type { Run } from '../shell/command.ts';
import type { Context } from '../shell/context.ts';
import { interruptibly } from '../shell/exit.ts';
import { UsageError } from '../shell/failure.ts';
import { inFile } from '../shell/file-problems.ts';
import { table } from '../shell/layout.ts';
import { plain } from '../shell/plain.ts';
import type { ReadFlags } from './flags.ts';
import { flagWarnings, hintsFor, loadInput, nameOf, roleName, type Input } from './load.ts';
import { list, name } from './text.ts';
import { analysisWords } from './words/index.ts';

interface Flags extends ReadFlags {
  readonly allow?: 'nfa';
}

/** A check. A file that gave no draft has no kind and no role. */
type Report = Omit<LanguageCheck, 'kind'> & { readonly kind: Kind | null; readonly role?: Role };

/** Prints the report, even for a file that cannot be read. */
export const run: Run<Flags> = async (context, flags, [argument = '']) => {
  const file = nameOf(argument);
  const { automaton, language, role, ...check } = await checkFile(argument, flags);
  const problems = inFile(file, check.problems);
  const warnings = inFile(file, check.warnings);
  const host = role?.controller ? flags.host : undefined;
  const remarks = automaton && host?.remarks(context, automaton);
  const say = analysisWords[context.lang];
  const choice = check.kind === 'nfa' && !role?.controller;
  const own = choice ? (flags.allow ? 'nfa' : 'dfa') : role ? 'acceptor' : 'automaton';
  const kind = host?.words[context.lang].kind ?? say.kinds[own];
  const expression = check.kind === 'regex';
  context.report('error', problems);
  context.report('warning', warnings);
  if (!check.valid) process.exitCode = 1;

  if (context.json) {
    const alphabet = automaton?.alphabet ?? language?.alphabet;
    context.printJson({
      ...check,
      problems,
      warnings,
      role: role && roleName(role),
      alphabet,
      ...remarks?.facts,
    });
  } else if (automaton && role) {
    context.print(
      context.colors.green(
        isMoore(automaton) ? say.validMoore(plain(file)) : say.valid(plain(file), kind),
      ),
    );
    const lines = await interruptibly(() => facts(context, automaton, role));
    for (const line of [...lines, ...(remarks?.lines ?? [])]) context.print(line);
  } else if (language) {
    const verdict = expression ? say.validExpression(plain(file)) : say.valid(plain(file), kind);
    context.print(context.colors.green(verdict));
    for (const line of languageFacts(context, language, check.minimalStates)) context.print(line);
  } else {
    const verdict = expression
      ? say.invalidExpression(plain(file))
      : say.invalid(plain(file), kind, problems.length);
    context.print(context.colors.red(verdict));
    if (choice && !flags.allow) context.print(say.nfaHint);
  }
};

async function checkFile(file: string, flags: Flags): Promise<Report> {
  try {
    const input = await loadInput(file, flags);
    const check = await interruptibly(() => checkInput(input, flags));
    const hints = check.valid ? [] : hintsFor(input, flags);
    const warnings = [...check.warnings, ...flagWarnings(input, flags), ...hints];
    return { ...check, warnings, role: input.role };
  } catch (error) {
    if (error instanceof UsageError) throw error;
    return { ...failedCheck(error), kind: null };
  }
}

/** A machine that declares no alphabet is first taken for a DFA, whose check needs the least memory. */
function checkInput({ draft, role }: Input, { allow }: Flags): LanguageCheck {
  const allowNfa = allow === 'nfa';
  if (!role.controller && (draft.expression !== undefined || draft.alphabet))
    return checkLanguage(draft, { allowNfa });
  const check = checkDraft(draft, role);
  if (check.automaton) return { ...check, kind: isMoore(check.automaton) ? 'moore' : 'dfa' };
  const kind = kindOf(draft);
  const allowed = allowNfa && kind === 'nfa' && !role.controller;
  return allowed ? checkLanguage(draft, { allowNfa }) : { ...check, kind };
}

function languageFacts({ lang }: Context, language: Language, minimal: number | null): string[] {
  const say = analysisWords[lang];
  const rows = [[say.symbols, list(language.alphabet, lang)]];
  if (language.kind === 'nfa') {
    const { states, start } = language.nfa;
    const accepting = states.filter((state) => state.accepting).map((state) => state.name);
    rows.unshift([say.states, formatNumber(states.length, lang)]);
    rows.push([say.start, name(states[start]?.name ?? '')], [say.accepting, list(accepting, lang)]);
  }
  rows.push([say.minimalDfaSize, minimal === null ? say.pastLimit : say.stateCount(minimal)]);
  return table(rows, 'll').map((line) => `  ${line}`);
}

function facts({ lang }: Context, automaton: Automaton, role: Role): string[] {
  const say = analysisWords[lang];
  const { states, alphabet, start } = automaton;
  const groups = equivalentStates(automaton, role);
  const dead = groups.some((group) => group.length === 0);
  const minimal = groups.length === states.length && !dead;
  const size = minimal ? say.minimal : say.smallest(groups.length) + (dead ? say.withDead : '');
  const accepting = states.filter((state) => state.accepting).map((state) => state.name);
  const rows = [
    [say.states, `${formatNumber(states.length, lang)} (${size})`],
    [say.symbols, list([...alphabet].sort(), lang)],
    [say.start, name(states[start]?.name ?? '')],
    ...(!role.controller && !isMoore(automaton) ? [[say.accepting, list(accepting, lang)]] : []),
  ];
  return table(rows, 'll').map((line) => `  ${line}`);
}
