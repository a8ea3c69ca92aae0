/** From the window's pixels to a diagram's own units. */

/**
 * The matrix that takes a pointer's place to `sheet`, whose view is centred in its box and fits it.
 * It is not from `getScreenCTM`, which in Firefox leaves out CSS `zoom`.
 */
export function toSheet(sheet: SVGSVGElement): DOMMatrix {
  const box = sheet.getBoundingClientRect();
  const view = sheet.viewBox.baseVal;
  return new DOMMatrix()
    .translate(view.x + view.width / 2, view.y + view.height / 2)
    .scale(Math.max(view.width / box.width, view.height / box.height))
    .translate(-box.x - box.width / 2, -box.y - box.height / 2);
}
