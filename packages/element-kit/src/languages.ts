/** The languages that must be fetched. The build of a light module lists them all here. */
import type { Catalogue } from '@fliperama/common';
import type { Part } from './on-demand.ts';

/** The part that holds each language's words. There is none where the words are built in. */
export const languages: Partial<Catalogue<Part<object>>> = {};
