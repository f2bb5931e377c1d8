// Prints the twelve court pictures of @letele/playing-cards as a JSON list of SVG documents.
// The package holds React components, so its elements are turned into markup here.
const { readFileSync } = require("node:fs");

const PICTURE_WIDTH = 164.8;
const VIEW_BOX = "-82.4 -130.4 164.8 260.8";
const NAMES = { xlinkHref: "href", viewBox: "viewBox", preserveAspectRatio: "preserveAspectRatio" };

const React = { createElement: (tag, props, ...children) => ({ tag, props, children }) };

function markup(element) {
  if (!element) return "";
  const attributes = Object.entries(element.props ?? {}).map(([name, value]) => {
    return `${NAMES[name] ?? name.replace(/[A-Z]/g, (c) => `-${c.toLowerCase()}`)}="${value}"`;
  });
  const inside = element.children.map(markup).join("");
  return `<${element.tag} ${attributes.join(" ")}>${inside}</${element.tag}>`;
}

// Each scene draws its own indices and pips, so those are left out.
function picture(card) {
  const children = card.children.filter((c) => c?.tag === "defs" || c?.props.width === PICTURE_WIDTH);
  return markup({ tag: "svg", props: { xmlns: card.props.xmlns, viewBox: VIEW_BOX }, children });
}

const source = readFileSync("node_modules/@letele/playing-cards/dist/index.esm.js", "utf8");
const courts = [..."SHDC"].flatMap((suit) => [..."JQK"].map((rank) => `Svg${suit}${rank}({})`));
const body = `${source.replace(/^(import|export) .*$/gm, "")} return [${courts}];`;
const cards = new Function("React", "_extends", body)(React, Object.assign);
console.log(JSON.stringify(cards.map(picture)));
