// A photo in the browser: shrunk for sending, and drawn with its cards marked.
// It lives on a canvas, since the content security policy allows no blob: images.

const LONGEST_SIDE = 2000;
const JPEG_QUALITY = 0.9;
const SVG = "http://www.w3.org/2000/svg";

/** Resolves to { canvas, blob }. A file that this browser can't decode has no canvas, and goes as it is. */
export async function shrink(file) {
  try {
    const bitmap = await createImageBitmap(file); // which turns it by its EXIF
    const scale = Math.min(1, LONGEST_SIDE / Math.max(bitmap.width, bitmap.height));
    const canvas = document.createElement("canvas");
    paint(canvas, bitmap, [0, 0, bitmap.width, bitmap.height], scale);
    bitmap.close();
    const blob = await new Promise((resolve) => canvas.toBlob(resolve, "image/jpeg", JPEG_QUALITY));
    return { canvas, blob: blob ?? file };
  } catch {
    return { canvas: null, blob: file };
  }
}

/** Draws one index, enlarged. A box is a centre and a size, as fractions of the picture. */
export function drawCloseUp(target, canvas, box) {
  const [x, y, width, height] = inPixels(box, canvas);
  const side = 1.7 * Math.max(width, height, 8);
  paint(target, canvas, [x + (width - side) / 2, y + (height - side) / 2, side, side], 160 / side);
}

/** A <canvas> with an <svg> over it, for the marks. */
export class MarkedPicture {
  #canvas;
  #overlay;
  #shown;

  constructor(root) {
    [this.#canvas, this.#overlay] = root.children;
  }

  /** The picture is { canvas, boxes, isWhole }, and a mark { seen, place, classes }. */
  draw(picture, marks) {
    if (picture !== this.#shown) this.#show(picture);
    this.#overlay.replaceChildren(
      ...marks.map(({ seen, place, classes }) => {
        const [x, y, width, height] = inPixels(withRoom(picture.boxes[seen]), picture.canvas);
        const mark = document.createElementNS(SVG, "rect");
        for (const entry of Object.entries({ x, y, width, height, class: classes, "data-place": place })) mark.setAttribute(...entry);
        return mark;
      }),
    );
  }

  /** The place of the card under a finger, which is wider than any mark; or null. */
  placeAt({ clientX, clientY }) {
    let nearest = { distance: 30, place: null };
    for (const mark of this.#overlay.children) {
      const { x, y, width, height } = mark.getBoundingClientRect();
      const distance = Math.hypot(x + width / 2 - clientX, y + height / 2 - clientY);
      if (distance < nearest.distance) nearest = { distance, place: Number(mark.dataset.place) };
    }
    return nearest.place;
  }

  #show(picture) {
    const { canvas, boxes, isWhole } = (this.#shown = picture);
    const area = isWhole ? [0, 0, canvas.width, canvas.height] : areaAround(boxes, canvas);
    paint(this.#canvas, canvas, area, Math.min(1, 1200 / Math.max(area[2], area[3])));
    this.#overlay.setAttribute("viewBox", area.join(" "));
  }
}

// A mark's line must not cover the index.
const withRoom = ([x, y, width, height]) => [x, y, 1.25 * width, 1.2 * height];

function inPixels([x, y, width, height], canvas) {
  return [(x - width / 2) * canvas.width, (y - height / 2) * canvas.height, width * canvas.width, height * canvas.height];
}

// The cards may fill little of a photo, and a phone has no room for the tablecloth.
function areaAround(boxes, canvas) {
  const margin = 0.1 * Math.max(canvas.width, canvas.height);
  const span = (axis, size) => {
    const centres = boxes.map((box) => box[axis] * size);
    return [Math.max(0, Math.min(...centres) - margin), Math.min(size, Math.max(...centres) + margin)];
  };
  const [[left, right], [top, bottom]] = [span(0, canvas.width), span(1, canvas.height)];
  return [left, top, right - left, bottom - top];
}

function paint(target, source, [x, y, width, height], scale) {
  target.width = Math.max(1, Math.round(width * scale));
  target.height = Math.max(1, Math.round(height * scale));
  const pen = Object.assign(target.getContext("2d"), { fillStyle: "#fff", imageSmoothingQuality: "high" });
  // JPEG would turn whatever is transparent black.
  pen.fillRect(0, 0, target.width, target.height);
  pen.drawImage(source, -x * scale, -y * scale, source.width * scale, source.height * scale);
}
