import { find } from "../dom.ts";

/** Puts a picture in `host`, behind a shadow root that keeps its styles from the page's. */
export function mountSvg(host: HTMLElement, svg: string): SVGSVGElement {
  const picture = find(SVGSVGElement, "svg", new DOMParser().parseFromString(svg, "image/svg+xml"));
  picture.style.cssText = "display:block;width:100%;height:100%";
  (host.shadowRoot ?? host.attachShadow({ mode: "open" })).replaceChildren(picture);
  return picture;
}
