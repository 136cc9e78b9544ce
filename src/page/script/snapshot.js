// Saves a part of the page as a PNG file, to be posted in a chat.

import { html, svg } from "./dom.js";

/** Pixels of the picture for each of the page, so that it stays sharp on a phone. */
const SHARPNESS = 3;

/**
 * The browser draws a copy of the part inside an SVG image, with the page's own styles.
 * @type {(part: HTMLElement, name: string) => Promise<void>}
 */
export async function savePicture(part, name) {
  const { width, height } = part.getBoundingClientRect();
  const { font, color, backgroundColor, fontVariantNumeric } = getComputedStyle(document.body);
  const holder = html("div", "", part.cloneNode(true));
  Object.assign(holder.style, { font, color, fontVariantNumeric });
  const style = svg("style", "", document.querySelector("style")?.textContent);
  const drawing = svg("svg", { width, height, class: document.documentElement.className }, style, svg("foreignObject", { width, height }, holder));
  const image = new Image();
  image.src = `data:image/svg+xml,${encodeURIComponent(new XMLSerializer().serializeToString(drawing))}`;
  await image.decode();

  const canvas = Object.assign(document.createElement("canvas"), { width: width * SHARPNESS, height: height * SHARPNESS });
  const pen = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
  pen.fillStyle = backgroundColor;
  pen.fillRect(0, 0, canvas.width, canvas.height);
  pen.drawImage(image, 0, 0, canvas.width, canvas.height);
  html("a", { href: canvas.toDataURL(), download: `${name}.png` }).click();
}
