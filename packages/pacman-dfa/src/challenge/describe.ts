/** Scores and settings in words, which are the same in a page and in a terminal. */
import { formatNumber, type Lang } from '@fliperama/common';
import type { GameRecord } from '@fliperama/common/records';
import type { Setup } from '../game/setup.ts';
import { gameWords, scoreWords } from '../words/index.ts';
import { DAILY } from './scorekeeper.ts';
import { modeName, modeOf, modes, type Mode } from './settings.ts';

/** The most levels that a daily's result draws. */
const MOST_SQUARES = 20;

/** A mode, such as "Tour · Hard". */
function describeMode({ course, difficulty, champions }: Mode, lang: Lang): string {
  const say = scoreWords[lang];
  const parts = [say.courses[course], say.difficulties[difficulty], champions && say.champions];
  return parts.filter(Boolean).join(' · ');
}

/** Every mode of the records, with the daily's last. */
export function listModes(lang: Lang): { name: string; label: string }[] {
  const ranked = modes.map((mode) => ({ name: modeName(mode), label: describeMode(mode, lang) }));
  return [...ranked, { name: DAILY, label: scoreWords[lang].daily }];
}

/** A game's mode, or else that its score compares with no record. */
export function describeSetup(setup: Setup, lang: Lang): string {
  const mode = modeOf(setup);
  return mode ? describeMode(mode, lang) : scoreWords[lang].custom;
}

/** How a score stands against the one to beat. */
export function describeVerdict(score: number, target: number, lang: Lang): string {
  const say = scoreWords[lang];
  const margin = formatNumber(Math.abs(score - target), lang);
  if (score === target) return say.tied;
  return score > target ? say.won(margin) : say.lost(margin);
}

/** Why a daily is practice: what became of its try, if it has had one. */
export function describeTry(record: GameRecord | undefined, lang: Lang): string {
  const say = scoreWords[lang];
  if (!record) return say.practice;
  return record.score === undefined ? say.begun : say.played(formatNumber(record.score, lang));
}

/** A daily's result to paste to a friend, with a square for each level cleared. */
export function describeDaily(record: GameRecord, streak: number, lang: Lang): string {
  const { day = '', score = 0, figures } = record;
  const level = figures?.['level'] ?? 1;
  const squares = '🟦'.repeat(Math.max(0, Math.min(level - 1, MOST_SQUARES)));
  return [
    `${gameWords[lang].title} · ${scoreWords[lang].dailyOf(day)}`,
    `${squares}👻 ${gameWords[lang].result(formatNumber(score, lang), level)}`,
    scoreWords[lang].streak(streak),
  ].join('\n');
}
