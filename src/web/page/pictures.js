// A game's pictures, cut, tinted and scaled to the very size at which they are shown, and kept so.

const MOST_KEPT_PIXELS = 24 << 20, FRAMES_KEPT_UNUSED = 300, COST_OF_ANY_CANVAS = 4096;
const LARGEST_RASTER_AREA = 12 << 20, LARGEST_CANVAS_SIDE = 16384;

/**
 * @param {number} width
 * @param {number} height
 */
function newDrawing(width, height) {
  const canvas = document.createElement('canvas');
  canvas.width = Math.max(width, 1);
  canvas.height = Math.max(height, 1);
  return /** @type {CanvasRenderingContext2D} */ (canvas.getContext('2d'));
}

/**
 * Forgets what has not been used for a while, and sooner if there is too much.
 * @template {{canvas?: HTMLCanvasElement}} T
 */
class FrameCache {
  constructor() {
    /** @type {Map<string, {value: T, frame: number}>} */
    this.entries = new Map();
    this.frame = 0;
  }

  /**
   * @param {string} key
   * @param {() => T} make
   */
  get(key, make) {
    let entry = this.entries.get(key);
    if (!entry)
      this.entries.set(key, entry = {value: make(), frame: 0});
    entry.frame = this.frame;
    return entry.value;
  }

  beginFrame() {
    let pixels = 0;
    for (const {value} of this.entries.values())
      pixels += COST_OF_ANY_CANVAS + (value.canvas ? value.canvas.width * value.canvas.height : 0);
    const oldest = this.frame++ - (pixels > MOST_KEPT_PIXELS ? 0 : FRAMES_KEPT_UNUSED);
    for (const [key, {frame}] of this.entries)
      if (frame < oldest)
        this.entries.delete(key);
  }
}

class Picture {
  /**
   * @param {HTMLImageElement} image
   * @param {{width: number, height: number}} size in game pixels, of which a PNG file may have a multiple
   * @param {boolean} isVector
   */
  constructor(image, {width, height}, isVector) {
    this.image = image;
    this.width = isVector ? width : image.naturalWidth;
    this.height = isVector ? height : image.naturalHeight;
    this.mostDetail = isVector ? Math.max(1, Math.floor(Math.min(
      Math.sqrt(LARGEST_RASTER_AREA / (width * height)), LARGEST_CANVAS_SIDE / Math.max(width, height)))) : 0;
    this.detail = isVector ? 0 : 1;
    /** @type {HTMLImageElement | HTMLCanvasElement} */
    this.pixels = image;
  }

  /**
   * Draws an SVG picture anew, at a whole multiple of its size, if it would look soft at that scale.
   * @param {number} scale
   */
  sharpenFor(scale) {
    const detail = Math.min(Math.max(Math.ceil(scale - 0.1), 1), this.mostDetail);
    if (detail <= this.detail)
      return;
    const drawing = newDrawing(this.width * detail, this.height * detail);
    drawing.drawImage(this.image, 0, 0, drawing.canvas.width, drawing.canvas.height);
    this.detail = detail;
    this.pixels = drawing.canvas;
  }

  /**
   * In whole pixels, so that nothing of a neighbouring cell is mixed in.
   * @param {Area} part
   * @returns {Area}
   */
  sourceOf(part) {
    const width = this.width * this.detail, height = this.height * this.detail;
    const x = Math.min(Math.max(Math.round(part.x * width), 0), width - 1);
    const y = Math.min(Math.max(Math.round(part.y * height), 0), height - 1);
    return {
      x, y, width: Math.max(Math.round((part.x + part.width) * width) - x, 1),
      height: Math.max(Math.round((part.y + part.height) * height) - y, 1),
    };
  }

  /**
   * A source that is larger than the picture repeats it.
   * @param {Area} source
   * @param {number} tint 0xRRGGBB
   */
  cut(source, tint) {
    const drawing = newDrawing(source.width, source.height);
    const fill = () => {
      drawing.setTransform(1, 0, 0, 1, -source.x, -source.y);
      drawing.fillRect(source.x, source.y, source.width, source.height);
    };
    const repeats = source.x + source.width > this.pixels.width || source.y + source.height > this.pixels.height;
    const lay = () => {
      if (repeats) {
        drawing.fillStyle = /** @type {CanvasPattern} */ (drawing.createPattern(this.pixels, 'repeat'));
        fill();
      } else {
        drawing.setTransform(1, 0, 0, 1, 0, 0);
        drawing.drawImage(this.pixels, -source.x, -source.y);
      }
    };
    lay();
    if (tint !== 0xffffff) {
      drawing.globalCompositeOperation = 'multiply';
      drawing.fillStyle = cssColor(tint << 8 | 0xff);
      fill();
      drawing.globalCompositeOperation = 'destination-in';
      lay();
    }
    return drawing.canvas;
  }
}

/**
 * What a sprite shows, whatever its place and size.
 * @typedef {{key: string, pixels: HTMLImageElement | HTMLCanvasElement, isCrisp: boolean}} Motif
 */

/**
 * Draws it round the origin, and leaves the context's transform changed. A negative side mirrors it.
 * @param {CanvasRenderingContext2D} context
 * @param {Motif} motif
 * @param {number} width
 * @param {number} height
 * @param {boolean} isTransposed
 */
function drawMotif(context, {pixels, isCrisp}, width, height, isTransposed) {
  const across = Math.abs(isTransposed ? height : width), down = Math.abs(isTransposed ? width : height);
  context.imageSmoothingEnabled = !isCrisp || Math.max(across, down) < Math.max(pixels.width, pixels.height);
  context.imageSmoothingQuality = across < pixels.width / 2 ? 'medium' : 'low';
  context.scale(Math.sign(width), Math.sign(height));
  if (isTransposed)
    context.transform(0, 1, 1, 0, 0, 0);
  context.drawImage(pixels, -across / 2, -down / 2, across, down);
}

class Stamps {
  /** @param {(Picture | undefined)[]} pictures */
  constructor(pictures) {
    this.pictures = pictures;
    /** @type {FrameCache<{canvas?: HTMLCanvasElement, wishedIn?: number}>} */
    this.cache = new FrameCache();
  }

  /**
   * Gives nothing for a picture that could not be read.
   * @param {Sprite} sprite
   * @param {number} scale
   * @returns {Motif | undefined}
   */
  motifOf(sprite, scale) {
    const picture = this.pictures[sprite.index], tint = sprite.color >>> 8;
    if (!picture)
      return undefined;
    picture.sharpenFor(scale * Math.max(Math.abs(sprite.width) / (sprite.part.width * picture.width),
      Math.abs(sprite.height) / (sprite.part.height * picture.height)));
    const source = picture.sourceOf(sprite.part);
    const key = `${sprite.index} ${picture.detail} ${source.x} ${source.y} ${source.width} ${source.height} ${tint}`;
    const isWhole = source.width === picture.pixels.width && source.height === picture.pixels.height;
    const cut = isWhole && tint === 0xffffff ? {} : this.cache.get(key, () => ({canvas: picture.cut(source, tint)}));
    return {key, pixels: cut.canvas || picture.pixels, isCrisp: sprite.isPixelArt};
  }

  /**
   * Gives nothing the first time, since what zooms or grows never comes back to a size.
   * @param {Motif} motif
   * @param {number} width whole, and negative to mirror
   * @param {number} height
   * @param {boolean} isTransposed
   */
  stampOf(motif, width, height, isTransposed) {
    const {pixels} = motif, across = Math.abs(width), down = Math.abs(height);
    if (width === pixels.width && height === pixels.height && !isTransposed)
      return pixels;
    if (across * down > LARGEST_RASTER_AREA || Math.max(across, down) > LARGEST_CANVAS_SIDE)
      return undefined;
    const key = `${motif.key} ${width} ${height} ${isTransposed} ${motif.isCrisp}`;
    const stamp = this.cache.get(key, () => ({wishedIn: this.cache.frame}));
    if (!stamp.canvas && stamp.wishedIn !== this.cache.frame) {
      const drawing = newDrawing(across, down);
      drawing.translate(across / 2, down / 2);
      drawMotif(drawing, motif, width, height, isTransposed);
      stamp.canvas = drawing.canvas;
    }
    return stamp.canvas;
  }
}
