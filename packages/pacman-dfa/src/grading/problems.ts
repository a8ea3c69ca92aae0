/** What can be wrong with what a class hands in. */
import { formatNumber, problemMaker } from '@fliperama/common';

/** Makes the problems of submissions. */
export const problem = problemMaker({
  'too-many-files': (limit: number) => ({
    en: `The submissions hold more than the limit of ${formatNumber(limit, 'en')} files. Grade them in parts.`,
    'pt-BR': `As entregas passam do limite de ${formatNumber(limit, 'pt-BR')} arquivos. Corrija-as em partes.`,
  }),
  'submissions-too-large': (megabytes: number) => ({
    en: `Unpacked, the submissions are larger than the limit of ${megabytes} MB. Remove the large files, or grade in parts.`,
    'pt-BR': `Descompactadas, as entregas passam do limite de ${megabytes} MB. Retire os arquivos grandes ou corrija em partes.`,
  }),
  'no-automaton': () => ({
    en: 'There is no automaton here, in JFLAP’s format or in JSON.',
    'pt-BR': 'Não há nenhum autômato aqui, no formato do JFLAP ou em JSON.',
  }),
  'damaged-zip': () => ({
    en: 'This is not a zip file, or it is damaged or incomplete.',
    'pt-BR': 'Isto não é um arquivo zip, ou ele está danificado ou incompleto.',
  }),
  'damaged-entry': () => ({
    en: 'This file is damaged inside its zip.',
    'pt-BR': 'Este arquivo está danificado dentro do zip.',
  }),
  'encrypted-entry': () => ({
    en: 'This file is protected by a password. Unpack its zip first.',
    'pt-BR': 'Este arquivo está protegido por senha. Descompacte o zip antes.',
  }),
  'unknown-compression': (method: number) => ({
    en: `This file is packed in a way that cannot be read (method ${method}). Unpack its zip first.`,
    'pt-BR': `Este arquivo foi compactado de um modo que não pode ser lido (método ${method}). Descompacte o zip antes.`,
  }),
  'nested-too-deep': (limit: number) => ({
    en: `Folders and zips are nested deeper than the limit of ${limit}.`,
    'pt-BR': `Pastas e zips estão aninhados além do limite de ${limit} níveis.`,
  }),
});
