/** The student's work in hand: its history, its faults, and the state that is being edited. */
import type { Marks } from '@fliperama/automata-element';
import {
  abandon,
  historyOf,
  nameProblem,
  record,
  redo,
  renameState,
  undo,
  type History,
  type Work,
} from '@fliperama/automata/editing';
import { spelling } from '@fliperama/pacman-dfa/internal/editing';
import type { Problem } from '@fliperama/common';
import { draftOf, type Automaton, type Draft, type DraftState } from '@fliperama/pacman-dfa';
import { checkDraft, type Check } from '@fliperama/pacman-dfa/analysis';
import { lessonGhost } from '@fliperama/pacman-dfa/exercises';
import { layOut } from '@fliperama/pacman-dfa/layout';

/** What a bench tells its owner. */
export interface BenchListener {
  /** The draft is another. */
  edited(): void;
  /** Only the selection or the typed name is. */
  changed(): void;
}

const RENAMING = 'rename';

/** A step of the history. */
interface Version extends Work {
  /** The draft that was opened, which all its edits share. */
  readonly origin: Draft;
}

/** Everything about an automaton but the places of its states. */
function essence({ name, start, alphabet, table, states }: Automaton): string {
  return JSON.stringify([
    name,
    start,
    alphabet,
    table.join(),
    states.map((it) => [it.name, it.moves]),
  ]);
}

/** A problem names one transition of a clash, and both are to blame. */
function faultsOf({ transitions }: Draft, problems: readonly Problem[]): Marks {
  const symbols = new Map<string | undefined, Set<string>>();
  for (const { state, symbol } of problems) {
    const named = symbols.get(state) ?? new Set();
    symbols.set(state, symbol === undefined ? named : named.add(spelling(symbol)));
  }
  return {
    states: [...symbols.keys()].filter((state) => state !== undefined),
    transitions: transitions.filter(({ from, symbol }) => symbols.get(from)?.has(spelling(symbol))),
  };
}

/** A draft that is always checked, beside the last ghost that passed. */
export class Bench {
  /** The ghost that plays. It is the same object for as long as it behaves the same. */
  ghost = lessonGhost('starter');
  history = historyOf<Version>({ draft: draftOf(this.ghost), origin: draftOf(this.ghost) });
  check: Check = checkDraft(this.draft);
  /** The states and transitions that the problems name. */
  faults: Marks = {};
  /** Why the selected state could not take a name, with that name while it is still being typed. */
  refusedName?: { readonly text?: string; readonly problem: Problem };
  private selected?: string;
  private readonly listener: BenchListener;

  constructor(listener: BenchListener) {
    this.listener = listener;
  }

  /** The automaton as it is drawn, faults and all. */
  get draft(): Draft {
    return this.history.present.draft;
  }

  /** Whether the ghost that plays is the draft or an earlier version of it, and not some other one. */
  get drawsGhost(): boolean {
    return this.check.valid || this.history.present.lastValid?.name === this.draft.name;
  }

  /** The state in the editor. There is one unless the draft has none. */
  get state(): DraftState | undefined {
    const { states, starts } = this.draft;
    const named = (wanted?: string): DraftState | undefined =>
      states.find(({ name }) => name === wanted);
    return named(this.selected) ?? named(starts[0]) ?? states[0];
  }

  /** Puts a state in the editor. If it is another, what is done next is a new step to undo. */
  select(name: string): void {
    if (name !== this.state?.name) this.history = { ...this.history, gesture: undefined };
    this.selected = name;
    this.refusedName = undefined;
    this.listener.changed();
  }

  /** Takes up other work, with nothing to undo. */
  reset({ draft, lastValid }: Work): void {
    this.selected = undefined;
    this.show(historyOf({ draft: layOut(draft), lastValid, origin: draft }));
  }

  /** Takes up another draft, as a step that can be undone. */
  open(draft: Draft): void {
    this.selected = undefined;
    const opened = layOut({ ...draft, placeOf: undefined });
    this.advance({ draft: opened, origin: opened, lastValid: this.playing });
  }

  /** Takes up work with its own last valid version, as a step that can be undone. */
  resume({ draft, lastValid }: Work, gesture?: string): void {
    const version = { draft: layOut(draft), lastValid, origin: draft };
    this.show(record(this.history, version, gesture));
  }

  /** Edits the draft. Changes in a row with one `gesture` are undone together. */
  change(draft: Draft, gesture?: string): void {
    this.selected ??= this.state?.name;
    // What the file's reader remarked on may no longer be so.
    const edited = { ...draft, warnings: undefined };
    const { origin } = this.history.present;
    if (draft !== this.draft)
      this.advance({ draft: edited, origin, lastValid: this.playing }, gesture);
  }

  /** Renames the selected state as its name is typed. If it cannot take the name, it has its old one. */
  rename(text: string): void {
    const old = this.state?.name ?? '';
    const problem = nameProblem(this.draft, old, text);
    if (problem) this.travel(abandon(this.history, RENAMING));
    this.refusedName = problem && { text, problem };
    if (problem || text === old) return this.listener.changed();

    const { draft, origin, lastValid } = this.history.present;
    // The version that plays on is renamed too, so that the ghost stays in its state.
    const follows = lastValid && this.drawsGhost && !nameProblem(lastValid, old, text);
    const version = {
      draft: { ...renameState(draft, old, text), warnings: undefined },
      lastValid: follows ? renameState(lastValid, old, text) : lastValid,
      origin,
    };
    this.selected = text;
    this.advance(version, RENAMING);
  }

  /** The typing of a name is over. What was wrong with it stays on show. */
  endRenaming(): void {
    if (this.history.gesture === RENAMING) this.history = { ...this.history, gesture: undefined };
    this.refusedName &&= { problem: this.refusedName.problem };
    this.listener.changed();
  }

  /** Goes a step back. */
  undo(): void {
    this.travel(undo(this.history));
  }

  /** Takes back an undo. */
  redo(): void {
    this.travel(redo(this.history));
  }

  /** The selection goes by place, since the step may have renamed its state. */
  private travel(history: History<Version>): void {
    if (history === this.history) return;
    const place = this.draft.states.indexOf(this.state as DraftState);
    const { states } = history.present.draft;
    if (!states.some(({ name }) => name === this.selected)) this.selected = states[place]?.name;
    this.show(history);
  }

  /** The draft of the ghost that plays. */
  private get playing(): Draft | undefined {
    return this.check.valid ? this.draft : this.history.present.lastValid;
  }

  private advance(version: Version, gesture?: string): void {
    const check = checkDraft(version.draft);
    const kept = check.valid ? { ...version, lastValid: undefined } : version;
    this.show(record(this.history, kept, gesture), check);
  }

  private show(history: History<Version>, check = checkDraft(history.present.draft)): void {
    const { lastValid } = history.present;
    const ghost =
      check.automaton ?? (lastValid && checkDraft(lastValid).automaton) ?? lessonGhost('starter');
    if (essence(ghost) !== essence(this.ghost)) this.ghost = ghost;
    this.history = history;
    this.check = check;
    this.faults = faultsOf(history.present.draft, check.problems);
    this.refusedName = undefined;
    this.listener.edited();
  }
}
