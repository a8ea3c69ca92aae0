/** What Fliperama's own site needs. It may change in any release. */
export { download } from '@fliperama/element-kit';
