// Paints draw lists on a canvas as paint/ does on the desktop. It knows nothing of where they come from.

const LARGEST_EM = 8000, LARGEST_LETTERING_AREA = 4 << 20;

/**
 * It does not round at exactly one half, where edges often fall and the least error would part them.
 * @param {number} place
 */
function nearestPixel(place) {
  return Math.floor(place + 0.503);
}

/**
 * A size is rounded up, and apart from the position: neighbours then leave no gap, and what moves keeps its size.
 * @param {number} side
 */
function wholePixels(side) {
  return Math.max(Math.ceil(Math.abs(side) - 0.001), 1);
}

/**
 * Round the origin.
 * @param {CanvasRenderingContext2D} context
 * @param {number} figure
 * @param {number} x half the width
 * @param {number} y half the height
 * @param {number} corners
 */
function outlineFigure(context, figure, x, y, corners) {
  context.beginPath();
  if (figure === Figure.ELLIPSE) {
    context.ellipse(0, 0, x, y, 0, 0, 2 * Math.PI);
  } else if (figure === Figure.STAR) {
    for (let corner = 0; corner < 10; corner++) {
      const reach = corner % 2 ? 0.5 : 1, angle = corner * Math.PI / 5;
      context.lineTo(x * reach * Math.sin(angle), -y * reach * Math.cos(angle));
    }
  } else if (figure === Figure.SLOPE_LEFT || figure === Figure.SLOPE_RIGHT) {
    context.moveTo(figure === Figure.SLOPE_LEFT ? -x : x, -y);
    context.lineTo(x, y);
    context.lineTo(-x, y);
  } else {
    const radius = Math.max(Math.min(corners, x, y), 0);
    [[1, 1], [-1, 1], [-1, -1], [1, -1]].forEach(([across, down], quarter) => context.arc(
      across * (x - radius), down * (y - radius), radius, quarter * Math.PI / 2, (quarter + 1) * Math.PI / 2));
  }
}

class Painter {
  /**
   * @param {HTMLCanvasElement} canvas
   * @param {(Picture | undefined)[]} pictures
   * @param {boolean} isOpaque or else it lies over another canvas
   */
  constructor(canvas, pictures, isOpaque) {
    this.context = /** @type {CanvasRenderingContext2D} */ (canvas.getContext('2d'));
    this.isOpaque = isOpaque;
    this.ruler = newDrawing(1, 1);
    this.stamps = new Stamps(pictures);
    /** @type {FrameCache<Lettering>} */
    this.letterings = new FrameCache();
    this.view = fitViewport(canvas, canvas);
  }

  /**
   * Covers the whole canvas: the list as large as fits, between black bars.
   * @param {DrawList} list
   */
  paint(list) {
    const {context} = this, {width, height} = context.canvas;
    const view = this.view = fitViewport(list, context.canvas);
    this.stamps.cache.beginFrame();
    this.letterings.beginFrame();
    context.save();
    context.clearRect(0, 0, width, height);
    if (this.isOpaque)
      context.fillRect(0, 0, width, height);
    context.beginPath();
    context.rect(view.x, view.y, view.width, view.height);
    context.clip();
    context.fillStyle = cssColor(list.background);
    context.fillRect(view.x, view.y, view.width, view.height);
    for (const sprite of list.sprites) {
      context.globalAlpha = (sprite.color & 0xff) / 255;
      if (sprite.figure === Figure.TEXT)
        this.paintText(sprite, list.captions[sprite.index]);
      else if (sprite.figure === Figure.HOLE)
        this.paintHole(sprite);
      else
        this.paintSprite(sprite);
    }
    context.restore();
  }

  /**
   * @param {number} x in the viewport's pixels
   * @param {number} y
   * @param {number} degrees
   */
  moveTo(x, y, degrees = 0) {
    const cosine = Math.cos(degrees * Math.PI / 180), sine = Math.sin(degrees * Math.PI / 180);
    this.context.setTransform(cosine, sine, -sine, cosine, this.view.x + x, this.view.y + y);
  }

  /** @param {Sprite} sprite */
  paintSprite(sprite) {
    const {context, view} = this;
    const x = sprite.x * view.scaleX, y = sprite.y * view.scaleY;
    const width = sprite.width * view.scaleX, height = sprite.height * view.scaleY;
    const reach = (Math.abs(width) + Math.abs(height)) / 2;
    if (!(width && height && x > -reach && y > -reach && x < view.width + reach && y < view.height + reach))
      return;
    const motif = sprite.figure >= Figure.PICTURE ? this.stamps.motifOf(sprite, view.scaleX) : undefined;
    if (motif && sprite.figure === Figure.TILE) {
      this.paintTile(motif, sprite.angle ? {x, y, width: -height, height: width} : {x, y, width, height},
        sprite.angle !== 0);
      return;
    }
    const across = wholePixels(width), down = wholePixels(height);
    this.moveTo(nearestPixel(x - Math.abs(width) / 2) + across / 2, nearestPixel(y - Math.abs(height) / 2) + down / 2,
      sprite.angle);
    if (motif) {
      const stamp = this.stamps.stampOf(motif, across * Math.sign(width), down * Math.sign(height), false);
      context.imageSmoothingEnabled = true;
      if (stamp)
        context.drawImage(stamp, -across / 2, -down / 2);
      else
        drawMotif(context, motif, across * Math.sign(width), down * Math.sign(height), false);
      return;
    }
    const isMissing = sprite.figure >= Figure.PICTURE;
    context.fillStyle = cssColor((isMissing && sprite.standIn || sprite.color) | 0xff);
    if (isMissing || (sprite.figure === Figure.BOX && sprite.corners <= 0)) {
      context.fillRect(-across / 2, -down / 2, across, down);
    } else {
      context.scale(Math.sign(width), Math.sign(height));
      outlineFigure(context, sprite.figure, across / 2, down / 2, Math.round(sprite.corners * view.scaleX));
      context.fill();
    }
  }

  /**
   * A tile is cut off where the next begins. Its stamp keeps one size, so that it does not shimmer as it scrolls.
   * @param {Motif} motif
   * @param {Area} box by its centre
   * @param {boolean} isTransposed
   */
  paintTile(motif, box, isTransposed) {
    const left = nearestPixel(box.x - Math.abs(box.width) / 2), top = nearestPixel(box.y - Math.abs(box.height) / 2);
    const width = nearestPixel(box.x + Math.abs(box.width) / 2) - left;
    const height = nearestPixel(box.y + Math.abs(box.height) / 2) - top;
    if (width <= 0 || height <= 0)
      return;
    // Its edges come rounded, so its size wavers a little.
    const across = Math.max(wholePixels(Math.abs(box.width) - 0.05), width) * Math.sign(box.width);
    const down = Math.max(wholePixels(Math.abs(box.height) - 0.05), height) * Math.sign(box.height);
    const stamp = this.stamps.stampOf(motif, across, down, isTransposed);
    this.moveTo(left + width / 2, top + height / 2);
    if (stamp)
      this.context.drawImage(stamp, 0, 0, width, height, -width / 2, -height / 2, width, height);
    else
      drawMotif(this.context, motif, width * Math.sign(across), height * Math.sign(down), isTransposed);
  }

  /** @param {Sprite} sprite */
  paintHole(sprite) {
    const {context, view} = this;
    this.moveTo(0, 0);
    context.beginPath();
    context.ellipse(sprite.x * view.scaleX, sprite.y * view.scaleY, Math.abs(sprite.width) * view.scaleX / 2,
      Math.abs(sprite.height) * view.scaleY / 2, 0, 0, 2 * Math.PI);
    context.rect(0, 0, view.width, view.height);
    context.fillStyle = cssColor(sprite.color | 0xff);
    context.fill('evenodd');
  }

  /**
   * @param {Sprite} sprite
   * @param {Caption} caption
   */
  paintText(sprite, caption) {
    const {context, view} = this, size = caption.size * view.scaleY, color = sprite.color | 0xff;
    const width = Math.abs(sprite.width) * view.scaleX, height = Math.abs(sprite.height) * view.scaleY;
    if (!(size >= 1 && size <= LARGEST_EM))
      return;
    const lettering = this.letterings.get([size, color, width, height, ...Object.values(caption)].join(' '),
      () => new Lettering(this.ruler, {...caption, size}, color, width, height));
    const {ink} = lettering;
    this.moveTo(nearestPixel(sprite.x * view.scaleX - width / 2) + width / 2,
      nearestPixel(sprite.y * view.scaleY - height / 2) + height / 2, sprite.angle);
    context.translate(-width / 2, -height / 2);
    if (ink.width * ink.height > LARGEST_LETTERING_AREA || Math.max(ink.width, ink.height) > LARGEST_CANVAS_SIDE) {
      lettering.draw(context);
      return;
    }
    if (!lettering.canvas) {
      const drawing = newDrawing(ink.width, ink.height);
      drawing.translate(-ink.x, -ink.y);
      lettering.draw(drawing);
      lettering.canvas = drawing.canvas;
    }
    context.imageSmoothingEnabled = true;
    context.drawImage(lettering.canvas, ink.x, ink.y);
  }
}
