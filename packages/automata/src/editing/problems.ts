/** What can go wrong with a name, a link or stored work. */
import { formatNumber, problemMaker, quote } from '@fliperama/common';

/** Makes the lab's problems. */
export const problem = problemMaker({
  'name-empty': () => ({ en: 'A state needs a name.', 'pt-BR': 'O estado precisa de um nome.' }),
  'name-taken': (name: string) => ({
    en: `Another state is already named ${quote(name)}.`,
    'pt-BR': `Já existe outro estado chamado ${quote(name)}.`,
  }),
  'stored-damaged': () => ({
    en: 'The work stored in this browser is damaged.',
    'pt-BR': 'O trabalho guardado neste navegador está danificado.',
  }),
  'stored-foreign': (isDive: boolean) => ({
    en: `This lab’s storage key holds ${isDive ? 'a saved dive' : 'another program’s data'}. That is left as it is, and the lab keeps its work beside it.`,
    'pt-BR': `A chave de armazenamento deste laboratório guarda ${isDive ? 'um mergulho salvo' : 'dados de outro programa'}. Isso fica intacto, e o laboratório guarda o trabalho à parte.`,
  }),
  'stored-newer': (format: number) => ({
    en: `The work stored in this browser is in format ${format}, which needs a newer lab.`,
    'pt-BR': `O trabalho guardado neste navegador está no formato ${format}, que pede um laboratório mais novo.`,
  }),
  'link-damaged': () => ({
    en: 'The ghost in this link is damaged or cut short. Ask for the whole link, or for the file.',
    'pt-BR': 'O fantasma deste link está danificado ou cortado. Peça o link inteiro, ou o arquivo.',
  }),
  'link-newer': (format: number) => ({
    en: `This link is in format ${format}, which needs a newer lab.`,
    'pt-BR': `Este link está no formato ${format}, que pede um laboratório mais novo.`,
  }),
  'link-too-large': (it: { characters: number; megabytes: number }) => ({
    en: `The ghost is over a link’s limit of ${formatNumber(it.characters, 'en')} characters, or ${it.megabytes} MB unpacked. Share it as a file.`,
    'pt-BR': `O fantasma passa do limite de um link: ${formatNumber(it.characters, 'pt-BR')} caracteres, ou ${it.megabytes} MB descompactado. Compartilhe o arquivo.`,
  }),
});
