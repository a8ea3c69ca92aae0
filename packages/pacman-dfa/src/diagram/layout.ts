/** Places the states of a draft that has no coordinates. */
export * from '@fliperama/automata/layout';
