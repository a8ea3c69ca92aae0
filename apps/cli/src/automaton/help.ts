/** The help of the `automaton` commands. It lies here so that `--help` loads no game. */
import type { Catalogue } from '@fliperama/common';

const en = {
  hint: 'three ghosts to finish, with the commands that test them',
  automaton: 'check, run, minimise, compare and convert automata: JSON, JFLAP or built in',
  check: "list all of an automaton's problems and warnings",
  run: 'give an automaton words, and show the states that it goes through',
  minimize: 'find the smallest automaton that behaves the same',
  compare: 'decide if two automata behave alike, or give a shortest input on which they differ',
  convert: 'write an automaton as JSON, JFLAP, Graphviz or SVG',
  exercises: 'list the built-in exercises, with the task of each',
  files:
    'An automaton is a JSON or JFLAP file, - for standard input, or a built-in name:\n  red, lilac, blue, orange, pacman, starter, exercise-1 to -3, goal-1 to -3',
  as: 'how to read it; by default, a ghost if its moves and symbols show it to be one',
  symbols: 'rename symbols, as in 1=right,2=left',
  out: 'a .json, .jff, .dot or .svg file; by default, standard output',
  format: 'the format, where --out does not tell it',
};

/** The help in each language. */
export const help: Catalogue<typeof en> = {
  en,
  'pt-BR': {
    hint: 'três fantasmas para completar, com os comandos que os testam',
    automaton:
      'verifique, execute, minimize, compare e converta autômatos: JSON, JFLAP ou embutidos',
    check: 'liste todos os problemas e avisos de um autômato',
    run: 'dê palavras a um autômato e veja os estados pelos quais ele passa',
    minimize: 'encontre o menor autômato com o mesmo comportamento',
    compare:
      'decida se dois autômatos são equivalentes, ou veja uma das menores entradas em que diferem',
    convert: 'grave um autômato em JSON, JFLAP, Graphviz ou SVG',
    exercises: 'liste os exercícios embutidos, com o enunciado de cada um',
    files:
      'Um autômato é um arquivo JSON ou do JFLAP, - para a entrada padrão, ou um nome embutido:\n  red, lilac, blue, orange, pacman, starter, exercise-1 a -3, goal-1 a -3',
    as: 'como ler; por padrão, como fantasma se os movimentos e os símbolos forem de um',
    symbols: 'renomeia símbolos, como em 1=right,2=left',
    out: 'um arquivo .json, .jff, .dot ou .svg; por padrão, a saída padrão',
    format: 'o formato, quando --out não o indica',
  },
};
