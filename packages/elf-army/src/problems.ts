/** What the army and its units refuse. */
import { formatNumber, problemMaker, quote } from '@fliperama/common';

/** Makes the problems of units, armies and plans. */
export const problem = problemMaker({
  'missing-name': () => ({ en: 'The name is missing.', 'pt-BR': 'Falta o nome.' }),
  'bad-life': (got: string) => ({
    en: `life must be a number from 0 up, not ${got}.`,
    'pt-BR': `A vida deve ser um número de 0 para cima, não ${got}.`,
  }),
  'repeated-name': ({ name, first }: { name: string; first?: number }) => ({
    en: `The name ${quote(name)} is already taken${first ? `, on line ${first}` : ''}.`,
    'pt-BR': `O nome ${quote(name)} já está em uso${first ? `, na linha ${first}` : ''}.`,
  }),
  'too-many-units': (limit: number) => ({
    en: `There are more units than the limit of ${formatNumber(limit, 'en')}.`,
    'pt-BR': `Há mais unidades que o limite de ${formatNumber(limit, 'pt-BR')}.`,
  }),
  unbalanced: ({ green, night }: { green: number; night: number }) => ({
    en: `Alternating needs as many green elves as night elves, but the able ones are ${green} green and ${night} night. The trim option sends the largest balanced platoon.`,
    'pt-BR': `Alternar exige tantos elfos verdes quanto noturnos, mas entre os aptos há ${green} do tipo verde e ${night} do tipo noturno. A opção Equilibrar (trim) envia o maior pelotão equilibrado.`,
  }),
  'unknown-strategy': ({ name, known }: { name: string; known: string }) => ({
    en: `There is no strategy ${quote(name)}. Choose one of ${known}.`,
    'pt-BR': `Não existe a estratégia ${quote(name)}. Escolha entre ${known}.`,
  }),
  'unused-option': ({ flag, name }: { flag: string; name: string }) => ({
    en: `${flag} does nothing here: only ${name} has that option.`,
    'pt-BR': `${flag} não tem efeito aqui: só ${name} tem essa opção.`,
  }),
  'bad-strategy': () => ({
    en: 'A strategy must be an object with a name and a plan function: { name: "mine", plan({ elves }) { … } }.',
    'pt-BR':
      'Uma estratégia deve ser um objeto com name e uma função plan: { name: "minha", plan({ elves }) { … } }.',
  }),
  'strategy-failed': ({ name, message }: { name: string; message: string }) => ({
    en: `The strategy ${quote(name)} threw an error: ${message}`,
    'pt-BR': `A estratégia ${quote(name)} lançou um erro: ${message}`,
  }),
  refused: (why: string) => ({
    en: `The strategy declines to attack: ${why}`,
    'pt-BR': `A estratégia se recusa a atacar: ${why}`,
  }),
  'bad-plan': () => ({
    en: 'plan must return { order: [...elves] } and cannot be async. A reason, if given, is text.',
    'pt-BR':
      'plan deve devolver { order: [...elfos] } e não pode ser async. O reason, se houver, é um texto.',
  }),
  'plan-stranger': (name: string) => ({
    en: `The plan sends ${quote(name)}, who is not an elf of this army.`,
    'pt-BR': `O plano envia ${quote(name)}, que não é um elfo deste exército.`,
  }),
  'plan-unable': (name: string) => ({
    en: `The plan sends ${quote(name)}, who is dead or has no arrows.`,
    'pt-BR': `O plano envia ${quote(name)}, que morreu ou está sem flechas.`,
  }),
  'plan-twice': (name: string) => ({
    en: `The plan sends ${quote(name)} twice.`,
    'pt-BR': `O plano envia ${quote(name)} duas vezes.`,
  }),
});
