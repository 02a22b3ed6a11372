// Sets a caption in its box as paint/lettering.c does with Pango. Lines break alike at every size of window.

/** Every text is laid out at this size, and then scaled. */
const EM = 48, OUTLINE = EM / 12, MOST_SHRINKS = 12;
const USUAL_FAMILIES = 'Cantarell, sans-serif';

/** Chinese and Japanese break between any two characters, though not before a closing mark. */
const WIDE = '\\u2e80-\\u9fff\\uf900-\\ufaff\\uff00-\\uffef';
const UNBREAKABLE =
  new RegExp(`(?:[${WIDE}][、。，．！？）」』ー]*|[^ \\t\\u200b${WIDE}-]+-*|-+[^ \\t${WIDE}]*|)[ \\t\\u200b]*`, 'g');
const FIRST_LETTER = /\p{L}/u, FROM_THE_RIGHT = /[\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc]/;

/** @param {number} font */
function ownFamily(font) {
  return `FungoFont${font}`;
}

/** @typedef {{start: number, text: string, isFromRight: boolean}} Line */

class Lettering {
  /**
   * All measures are in the surface's pixels, the caption's size too.
   * @param {CanvasRenderingContext2D} ruler
   * @param {Caption} caption
   * @param {number} color
   * @param {number} width
   * @param {number} height
   */
  constructor(ruler, caption, color, width, height) {
    const own = caption.font === NONE ? '' : ownFamily(caption.font) + ', ';
    this.font = ruler.font = `${caption.style & CaptionStyle.BOLD ? 'bold ' : ''}${EM}px ${own}${USUAL_FAMILIES}`;
    const metrics = ruler.measureText('x');
    this.ascent = metrics.fontBoundingBoxAscent || EM * 0.95;
    this.lineHeight = this.ascent + (metrics.fontBoundingBoxDescent || EM * 0.25);
    this.caption = caption;
    this.color = color;
    this.width = width;
    this.scale = caption.size / EM;
    this.lines = this.wrap(ruler);
    for (let i = 0; caption.style & CaptionStyle.SHRINKS && this.height > height && i < MOST_SHRINKS; i++) {
      this.scale *= 0.88;
      this.lines = this.wrap(ruler);
    }
    // The first line stands on a whole pixel, which keeps small letters sharp.
    const baseline = this.ascent * this.scale;
    this.top = Math.round(baseline + (caption.style & CaptionStyle.AT_TOP ? 0 : (height - this.height) / 2)) - baseline;
    this.ink = this.measureInk(ruler);
    /** @type {HTMLCanvasElement | undefined} */
    this.canvas = undefined;
  }

  /** @returns {number} */
  get height() {
    return this.lines.length * this.lineHeight * this.scale;
  }

  /**
   * @param {CanvasRenderingContext2D} ruler
   * @returns {Line[]}
   */
  wrap(ruler) {
    /** @type {(text: string) => boolean} */
    const fits = text => ruler.measureText(text.trimEnd()).width <= Math.max(this.width / this.scale, 1);
    const splitsWords = this.caption.style & CaptionStyle.SHRINKS, lines = [];
    let start = 0;
    for (const paragraph of this.caption.text.split('\n')) {
      const isFromRight = FROM_THE_RIGHT.test((paragraph.match(FIRST_LETTER) || [''])[0]);
      let line = {start, text: '', isFromRight};
      lines.push(line);
      for (const word of paragraph.match(UNBREAKABLE) || []) {
        const pieces = splitsWords && !fits(word) ? [...word] : [word];
        pieces.forEach((piece, i) => {
          if (line.text && piece && !fits(line.text + (i ? piece : word)))
            lines.push(line = {start: line.start + line.text.length, text: '', isFromRight});
          line.text += piece;
        });
      }
      start += paragraph.length + 1;
    }
    return lines;
  }

  /**
   * Where a line lies, before scaling.
   * @param {CanvasRenderingContext2D} ruler
   * @param {Line} line
   */
  place(ruler, line) {
    const width = ruler.measureText(line.text.trimEnd()).width, spare = this.width / this.scale - width;
    const isAtRight = (this.caption.align === Align.RIGHT) !== line.isFromRight;
    return {left: this.caption.align === Align.CENTRE ? spare / 2 : isAtRight ? spare : 0, width};
  }

  /**
   * Whole pixels round all that is drawn, from the box's top left.
   * @param {CanvasRenderingContext2D} ruler
   * @returns {Area}
   */
  measureInk(ruler) {
    const places = this.lines.map(line => this.place(ruler, line)), margin = EM / 3 * this.scale + 1;
    const hasCaret = this.caption.caret !== NONE;
    const left = hasCaret ? 0 : Math.min(...places.map(place => place.left)) * this.scale;
    const right = hasCaret ? this.width : Math.max(...places.map(place => place.left + place.width)) * this.scale;
    return {
      x: Math.floor(left - margin), y: Math.floor(this.top - margin),
      width: Math.ceil(right - left + 2 * margin) + 1, height: Math.ceil(this.height + 2 * margin) + 1,
    };
  }

  /**
   * With the box's top left at the origin. It leaves the context's transform changed.
   * @param {CanvasRenderingContext2D} context
   */
  draw(context) {
    const {outline, shown, caret} = this.caption;
    context.translate(0, this.top);
    context.scale(this.scale, this.scale);
    Object.assign(context, {
      font: this.font, fillStyle: cssColor(this.color), strokeStyle: cssColor(outline), lineWidth: 2 * OUTLINE,
      lineJoin: 'round', textAlign: 'start',
    });
    const starts = this.lines.map(line => {
      const {left, width} = this.place(context, line);
      return line.isFromRight ? left + width : left;
    });
    for (const pass of outline & 0xff ? [context.strokeText, context.fillText] : [context.fillText]) {
      this.lines.forEach((line, i) => {
        context.direction = line.isFromRight ? 'rtl' : 'ltr';
        const text = line.text.slice(0, Math.max(shown - line.start, 0)).trimEnd();
        pass.call(context, text, starts[i], i * this.lineHeight + this.ascent);
      });
    }
    if (caret !== NONE) {
      const row = this.lines.filter(line => line.start <= caret).length - 1, line = this.lines[row];
      const before = context.measureText(line.text.slice(0, caret - line.start)).width;
      context.fillRect(starts[row] + (line.isFromRight ? -before : before), row * this.lineHeight, OUTLINE,
        this.lineHeight);
    }
  }
}
