/** This package's words in Brazilian Portuguese. */
import type * as en from './en.ts';

/** What the live diagram, its table and its tape say. */
export const diagramWords: typeof en.diagramWords = {
  summary: (states, transitions) =>
    `Diagrama de estados. Estados: ${states}. Transições: ${transitions}.`,
  table: 'Tabela de transições',
  state: 'Estado',
  output: 'Saída',
  moves: 'Movimentos',
  start: 'inicial',
  accepting: 'de aceitação',
  missing: 'inexistente',
  problem: 'tem um problema',
  rows: (first, last, all) => `Estados ${first} a ${last} de ${all}`,
  previous: 'Anteriores',
  next: 'Próximos',
  follow: 'Seguir o estado atual',
  tape: 'Símbolos recebidos',
};

/** The editor's words, but for those that name what is edited. */
export const editorWords: typeof en.editorWords = {
  files: {
    startFrom: 'Começar de…',
    empty: 'Folha em branco',
    earlier: 'Seus trabalhos anteriores',
    version: (name, states, time) =>
      `${name} (${states} ${states === 1 ? 'estado' : 'estados'}, ${time})`,
    open: 'Abrir…',
    download: (kind) => `Baixar ${kind}`,
    downloads: 'Baixar',
    share: 'Compartilhar',
    undo: 'Desfazer',
    redo: 'Refazer',
    opened: (name) => `Você abriu “${name}”. Desfazer traz de volta o que havia antes.`,
    close: 'Fechar',
  },
  kept: {
    keep: 'Ficar com este',
    back: 'Voltar ao meu trabalho',
    otherTab: (name) => `Outra aba salvou “${name}”, que agora aparece aqui.`,
    bringBack: 'Trazer de volta o que eu tinha',
    unreadable:
      'O trabalho guardado ficou intacto, e por isso suas mudanças não estão sendo salvas.',
    rescue: 'Baixá-lo',
  },
  drawing: {
    tidy: 'Organizar',
    zoom: 'Ampliar',
    everyArrow: 'Desenhar todas as setas',
    hint: 'Arraste um estado, ou o ⊕ dele para criar uma transição.',
  },
  form: {
    state: 'Estado',
    add: 'Novo estado',
    nothing: 'Ainda não há estados. Crie um, ou solte aqui um arquivo JFLAP ou JSON.',
    name: 'Nome',
    stillNamed: (name) => `Este continua se chamando “${name}”.`,
    noSuchState: (name) => `Nenhum estado se chama “${name}”.`,
    start: 'Estado inicial',
    remove: 'Apagar estado',
    transitions: 'Transições',
    symbol: (row) => `Símbolo da transição ${row}`,
    target: (row) => `Destino da transição ${row}`,
    spread: (row) => `Copiar a transição ${row} para todos os estados`,
    removeTransition: (row) => `Apagar a transição ${row}`,
    addTransition: 'Nova transição',
    more: (count) => `…e mais ${count}.`,
    added: (name) => `Estado ${name} criado.`,
    removed: (name) => `Estado ${name} apagado.`,
    copied: (count) => `Transições criadas: ${count}.`,
  },
  check: {
    broken: (count) => `${count} ${count === 1 ? 'problema' : 'problemas'} a corrigir`,
    hints: (count) => `${count} ${count === 1 ? 'dica' : 'dicas'}`,
    meaning: (symbol) => `Significado de ${symbol}`,
    apply: 'Usar estes símbolos',
  },
};
