/** All that the package says, in Brazilian Portuguese. */
import { formatNumber, quote } from '@fliperama/common';
import type * as en from './en.ts';

const overLimit = (what: string) => (limit: number) =>
  `O autômato passa do limite de ${formatNumber(limit, 'pt-BR')} ${what}.`;

const jflapKinds = /* @__PURE__ */ new Map([
  ['mealy', 'uma máquina de Mealy'],
  ['pda', 'um autômato de pilha'],
  ['turing', 'uma máquina de Turing'],
  ['turingbb', 'uma máquina de Turing com blocos'],
  ['grammar', 'uma gramática'],
  ['lsystem', 'um sistema-L'],
]);

/** What can keep a draft from being an automaton. */
export const draftProblems: typeof en.draftProblems = {
  'more-problems': (count) => `Problemas não listados: ${formatNumber(count, 'pt-BR')}.`,
  'no-start': 'Não há estado inicial.',
  'two-starts': (it) =>
    `${quote(it.first)} e ${quote(it.other)} são estados iniciais; só pode haver um.`,
  'unknown-start': (name) => `O estado inicial ${quote(name)} não existe.`,
  'repeated-state': (name) => `Há dois estados chamados ${quote(name)}.`,
  'missing-source': (it) =>
    `Uma transição com ${quote(it.symbol)} sai de ${quote(it.from)}, que não existe.`,
  'missing-target': (it) =>
    `O estado ${quote(it.from)} vai com ${quote(it.symbol)} para ${quote(it.to)}, que não existe.`,
  'empty-move': (it) =>
    `O estado ${quote(it.from)} vai para ${quote(it.to)} sem ler um símbolo, o que um AFD não pode fazer.`,
  nondeterministic: (it) =>
    `O estado ${quote(it.from)} tem duas transições com ${quote(it.symbol)}: para ${quote(it.other)} e para ${quote(it.to)}.`,
  'repeated-key': (it) =>
    `O estado ${quote(it.state)} tem duas transições com ${quote(it.symbol)}: a chave está repetida.`,
  'newer-automaton': (format) =>
    `Este autômato tem format na versão ${format}, e este Fliperama só conhece até a 2.`,
  'expression-not-automaton': 'Isto é uma expressão regular, e aqui é preciso um autômato.',
  'too-much-work': (limit) =>
    `A construção passa do limite de ${formatNumber(limit, 'pt-BR')} passos.`,
  'too-many-states': overLimit('estados'),
  'too-many-symbols': overLimit('símbolos'),
  'table-too-large': overLimit('estados x símbolos'),
};

/** The warnings of a check. */
export const checkProblems: typeof en.checkProblems = {
  'unreachable-state': (state) => `Nenhuma entrada leva ao estado ${quote(state)}.`,
  'no-accepting-state': 'Nenhum estado é de aceitação; toda palavra é rejeitada.',
  'missing-transition': ({ state, symbols, more }) =>
    `O estado ${quote(state)} não tem transição com ${symbols}${more ? ` e mais ${more}` : ''}; a palavra é rejeitada ali.`,
};

/** What can go wrong in telling formats apart, renaming symbols and writing files. */
export const fileProblems: typeof en.fileProblems = {
  'empty-file': 'O arquivo está vazio.',
  'bad-symbols': (rest) =>
    `Os símbolos são renomeados com pares como 1=right,2=left, e ${quote(rest)} não começa com um.`,
  'renamed-twice': (symbol) => `O símbolo ${quote(symbol)} recebe dois nomes novos.`,
  'cannot-write': (format) =>
    `Um arquivo ${format} só pode guardar este rascunho depois de corrigidas as falhas abaixo.`,
  'unwritable-text': (text) =>
    `${quote(text)} tem um caractere que este formato não aceita. Renomeie, ou grave em JSON.`,
  'too-large-to-draw': (states) =>
    `Esta máquina é grande demais para um diagrama, que comporta até ${states} estados e 300 setas. Minimize-a, ou grave em DOT.`,
  'output-too-large': (megabytes) =>
    `O arquivo passaria do limite de ${megabytes} MB e não poderia ser lido de volta.`,
  'unknown-format': (formats) => {
    const rules = formats.map(({ title, openings: [mark] }, at) =>
      at === 0 ? `${title} começa com "${mark}"` : `um do ${title}, com "${mark}"`,
    );
    return `Este não é um arquivo de autômato: ${rules.join(', e ')}. Uma tabela marca o estado inicial com "->", e uma expressão começa com "re:".`;
  },
};

/** What can be wrong with a JFLAP file, or worth a warning. */
export const jflapProblems: typeof en.jflapProblems = {
  'xml-syntax': (found) => `Isto não é XML válido: ${quote(found)} não pode vir aqui.`,
  'xml-incomplete': 'O XML termina cedo demais.',
  'xml-unclosed': (name) =>
    `Isto não é XML válido: é preciso fechar antes o elemento ${quote(name)}.`,
  'xml-entities':
    'O arquivo define entidades XML, o que não é permitido. O JFLAP nunca as escreve.',
  'xml-encoding': (name) =>
    `O arquivo declara a codificação ${quote(name)}, que não pode ser lida. Salve-o de novo no JFLAP, ou em UTF-8.`,
  'not-jflap': 'Este não é um arquivo do JFLAP, que tem um <type> dentro de um <structure>.',
  'building-block': (state) =>
    `${quote(state)} é um bloco de construção. Desenhe os estados dele no próprio autômato.`,
  'missing-id': (state) => `O estado ${quote(state)} não tem id.`,
  'repeated-id': (it) =>
    `O estado ${quote(it.state)} tem o id ${quote(it.id)}, que outro estado também tem.`,
  'missing-end': (end) => `Esta transição não tem <${end}>.`,
  'repeated-element': (name) => `Há dois elementos <${name}> onde se espera um.`,
  'empty-range': (label) =>
    `O intervalo em ${quote(label)} está invertido e não contém nenhum símbolo.`,
  'repeated-name': (it) =>
    `Dois estados se chamam ${quote(it.name)}; este passa a ser ${quote(it.state)}.`,
  'list-label': (label) =>
    `O rótulo ${quote(label)} é lido como uma escolha de símbolos. O JFLAP o lê de outro modo, como uma só sequência de caracteres.`,
  'word-label': (label) =>
    `Como no JFLAP, o rótulo ${quote(label)} lê todos os seus caracteres, um após o outro. Para uma escolha, desenhe uma transição para cada um.`,
  'letter-label': (label) =>
    `Como no JFLAP, o rótulo ${quote(label)} lê essa letra. Para uma transição vazia, deixe o rótulo em branco.`,
  'lambda-label': (label) =>
    `O rótulo ${quote(label)} é lido como um movimento vazio. O JFLAP o lê de outro modo, como essa letra: nele, deixe o rótulo em branco.`,
  'literal-sign': (sign) =>
    `Como no JFLAP, ${quote(sign)} é um símbolo que as palavras precisam ter. As expressões do JFLAP só têm +, *, parênteses e ! para a palavra vazia.`,
  'bracket-label': (label) =>
    `O rótulo ${quote(label)} é lido como está, mas o simulador do JFLAP falha nele. Lá, um "[" se escreve "[[-[]".`,
  'unsupported-kind': (type) =>
    `Este arquivo do JFLAP contém ${jflapKinds.get(type) ?? `o tipo ${quote(type)}`}. Só é possível ler autômatos finitos, expressões regulares e máquinas de Moore.`,
  'range-label': (it) =>
    `Como no JFLAP, o rótulo ${quote(it.label)} lê um caractere de ${quote(it.first)} a ${quote(it.last)}, e o resto dele é ignorado. Desenhe uma transição para cada intervalo.`,
};

/** The headings of a transition table. */
export const tableWords: typeof en.tableWords = {
  title: 'de tabela',
  corners: ['estado', 'estados', 'q'],
  output: 'saída',
};

/** What can be wrong with a transition table. */
export const tableProblems: typeof en.tableProblems = {
  'table-no-heading':
    'A tabela começa com uma linha de símbolos, como "a b". Escreva-a acima desta.',
  'table-no-rows':
    'A tabela não tem estados. Abaixo dos símbolos, escreva uma linha para cada um, como "-> q0 q1 q0".',
  'table-no-name':
    'Esta linha não tem estado. Escreva o nome dele depois das marcas, como em "-> q0".',
  'no-start': (state) =>
    `Não há estado inicial. Escreva "->" antes do nome dele, como em ${quote(`-> ${state}`)}.`,
  'table-repeated-symbol': (symbol) =>
    `Duas colunas têm o símbolo ${quote(symbol)}. Deixe uma, e escreva vários destinos como {q0,q1}.`,
  'table-short-row': (it) =>
    `A linha de ${quote(it.state)} preenche ${it.cells} das ${it.columns} colunas. Escreva "-" onde não há transição.`,
  'table-long-row': (it) =>
    `A linha de ${quote(it.state)} tem mais células (${it.cells}) do que a tabela tem colunas (${it.columns}). Escreva vários destinos como {q0,q1}, ou acrescente um símbolo ao cabeçalho.`,
  'table-open-set': (cell) =>
    `O conjunto em ${quote(cell)} não foi fechado. Escreva "}" depois do último estado.`,
  'missing-target': (name) =>
    `Nenhuma linha se chama ${quote(name)}. Acrescente uma, ou escreva "-" se não há transição.`,
  'table-unwritable': (text) =>
    `Em uma tabela, ${quote(text)} seria lido como outra coisa. Renomeie, ou grave em JSON.`,
};

/** What a list of test words may say, in lower case. */
export const wordListWords: typeof en.wordListWords = {
  accept: ['aceita', 'aceito', 'aceitar', 'aceitas'],
  reject: ['rejeita', 'rejeitada', 'rejeitado', 'rejeitar', 'rejeitadas', 'recusa', 'recusada'],
  yes: ['sim', 'verdadeiro', 's', 'v'],
  no: ['não', 'nao', 'falso'],
  headings: ['palavra', 'palavras', 'entrada', 'cadeia', 'veredito', 'resultado', 'esperado'],
};

/** What can be wrong with a list of test words. */
export const wordListProblems: typeof en.wordListProblems = {
  'unknown-verdict': (text) =>
    `${quote(text)} não é um veredito. Depois da palavra, escreva "aceita", "rejeita" ou nada.`,
  'too-many-words': (limit) =>
    `A lista passa do limite de ${formatNumber(limit, 'pt-BR')} palavras.`,
};

/** What can be wrong with a state's new name. */
export const editProblems: typeof en.editProblems = {
  'name-empty': 'O estado precisa de um nome.',
  'name-taken': (name) => `Já existe outro estado chamado ${quote(name)}.`,
};

/** What a state diagram says. */
export const diagramWords: typeof en.diagramWords = {
  diagram: 'Diagrama de estados',
  anyOther: 'qualquer outro',
  anyBut: (names) => `todos menos ${names}`,
  boxKey: 'A seta que sai de uma caixa vale por uma de cada um dos outros estados dela.',
};

/** What the worked steps of a construction say. */
export const stepWords: typeof en.stepWords = {
  heads: {
    state: 'Estado',
    name: 'Nome',
    closure: 'Fecho-ε',
    symbol: 'Símbolo',
    leadsTo: 'Leva a',
    isNew: 'Novo?',
    these: 'Estes',
    those: 'Diferem de',
    word: 'Após a palavra',
    group: 'Grupo',
    from: 'De',
    to: 'Para',
    label: 'Expressão',
    simplified: 'Simplificada',
    output: 'Saída',
  },
  yes: 'sim',
  no: 'não',
  machine: {
    expression: 'Transforme a expressão em um AFN. → marca o início, e * um estado final.',
    labels: 'Acrescente estados, para que cada seta leia um caractere do seu rótulo.',
    result: 'Esta é a tabela inteira. → marca o início, e * um estado final.',
  },
  closures: 'O fecho-ε de um estado contém ele e todo estado a que movimentos vazios levam.',
  startSet: (set) => `O AFD começa em ${set}: onde o AFN pode estar antes de ler.`,
  row: (state, accepting) =>
    `Siga cada símbolo a partir de ${state}${accepting ? ', que é final' : ''}.`,
  unreachable: (states) => `Descarte os estados a que nenhuma palavra leva: ${states}.`,
  useless: (states) => `Descarte os estados por onde nenhuma palavra aceita passa: ${states}.`,
  deadState: (state) => `Acrescente o estado ${state}, a que leva toda transição que falta.`,
  firstRound: (moore, groups) =>
    `Rodada 0. Agrupe os estados ${moore ? 'pelas suas saídas' : 'em finais e não finais'}: ${groups}`,
  round: (round, groups) =>
    `Rodada ${round}. Separe os estados que um símbolo leva a grupos diferentes: ${groups}`,
  lastRound: (round) =>
    `Rodada ${round}. Nenhum grupo se divide, então nenhuma palavra mais longa divide algum.`,
  rename: 'Dê a cada conjunto um nome curto.',
  merge: 'Cada grupo vira um estado.',
  firstOperand: 'Prepare a primeira linguagem.',
  secondOperand: 'Prepare a segunda linguagem.',
  product: (start) =>
    `Execute os dois AFDs lado a lado, a partir do par ${start}. Uma transição que falta leva a ∅.`,
  rules: {
    union: () => 'Um par é final se algum dos seus estados é.',
    intersection: () => 'Um par é final se os seus dois estados são.',
    difference: () => 'Um par é final se o primeiro estado é e o segundo não.',
    choice: (start) =>
      `Acrescente o estado inicial ${start}, com um movimento vazio para o início de cada máquina. Nomes repetidos ganham um apóstrofo na segunda.`,
    concatenation: () =>
      'Cada estado final da primeira máquina deixa de ser final, e ganha um movimento vazio para o início da segunda. Nomes repetidos ganham um apóstrofo na segunda.',
    complement: () =>
      'Complete o AFD: uma transição que falta leva a ∅. Depois troque os estados finais pelos não finais.',
    star: (start) =>
      `Dê a cada estado final um movimento vazio para o antigo início. Acrescente o estado inicial ${start}, que aceita a palavra vazia e também tem esse movimento.`,
    reverse: (start) =>
      `Inverta todas as setas. Acrescente o estado inicial ${start}, com um movimento vazio para cada estado que era final. Só o antigo início é final.`,
  },
  generalize: (start, end) =>
    `Acrescente um novo início ${start} e um único estado final ${end}, ligados por ε. Rotule cada seta com uma expressão.`,
  eliminate: (state) =>
    `Elimine ${state}. Cada caminho por ele vira uma seta: a entrada, qualquer número de laços e a saída.`,
  expression: (text) => `A expressão é ${text}`,
};

/** What can be wrong with a regular expression. */
export const expressionProblems: typeof en.expressionProblems = {
  'empty-expression': 'Falta algo aqui. Escreva ε para a palavra vazia, ou ∅ para nenhuma palavra.',
  'dangling-plus':
    '"+" é união, e precisa de algo depois. Para um ou mais, escreva ^+, como em a^+. Para a palavra vazia, escreva ε.',
  'mixed-union':
    'Esta expressão tem "+" e "|". Para um ou mais, escreva ^+, como em a^+. Para a união, use só um dos dois.',
  'missing-operand': (sign) =>
    `${quote(sign)} é união, e precisa de algo de cada lado. Para a palavra vazia, escreva ε.`,
  'nothing-to-repeat': (sign) =>
    `Não há nada antes de ${quote(sign)}. Escreva-o depois de um símbolo ou parêntese, como em a${sign}.`,
  'bad-exponent': (limit) =>
    `Depois de "^", escreva + para um ou mais, ou um número até ${formatNumber(limit, 'pt-BR')}, como em a^+ ou a^3.`,
  'unopened-bracket': 'Este ")" não fecha nada. Remova-o, ou escreva "(" antes dele.',
  'unclosed-bracket': 'Este "(" nunca é fechado. Escreva ")" onde o grupo termina.',
  'unfinished-symbol': (mark) =>
    `Este ${mark} começa um símbolo que não termina. Para o próprio caractere, escreva \\${mark}.`,
  'expression-too-long': (limit) =>
    `A expressão passa do limite de ${formatNumber(limit, 'pt-BR')} caracteres.`,
  'expression-too-deep': (limit) =>
    `A expressão passa do limite de ${formatNumber(limit, 'pt-BR')} níveis de aninhamento.`,
};

/** What can be wrong with a language, or with what is asked of it. */
export const languageProblems: typeof en.languageProblems = {
  'outside-alphabet': (symbol) =>
    `O símbolo ${quote(symbol)} é usado, mas não está no alfabeto. Acrescente-o lá.`,
  'moore-machine':
    'Uma máquina de Moore dá saídas, e isto pede uma linguagem. Ela pode ser executada, comparada e minimizada.',
  'unknown-operation': (it) =>
    `Não existe a operação ${quote(it.operation)}. Escolha entre ${it.known.join(', ')}.`,
  'one-operand': (operation) => `${quote(operation)} recebe uma linguagem, não duas.`,
  'two-operands': (operation) => `${quote(operation)} recebe duas linguagens.`,
  'too-many-to-show': (limit) =>
    `As rodadas são mostradas para um AFD de até ${limit} estados, e este tem mais. Minimize-o sem os passos.`,
  'bad-amount': (it) =>
    `Um comprimento ou uma quantidade de palavras é um inteiro de 0 a ${formatNumber(it.limit, 'pt-BR')}, não ${it.value}.`,
};
