// A draw list, as engine/draw.h describes it. It is all that a painter knows of a game.

const NONE = 0xffffffff;
const Figure = {BOX: 0, ELLIPSE: 1, SLOPE_LEFT: 2, SLOPE_RIGHT: 3, STAR: 4, PICTURE: 5, TILE: 6, HOLE: 7, TEXT: 8};
const CaptionStyle = {BOLD: 1, AT_TOP: 2, SHRINKS: 4};
const Align = {CENTRE: 0, LEFT: 1, RIGHT: 2};

/**
 * @typedef {{x: number, y: number, width: number, height: number}} Area
 *
 * @typedef {object} Sprite
 * @property {number} x
 * @property {number} y
 * @property {number} width
 * @property {number} height
 * @property {number} angle
 * @property {number} color
 * @property {number} figure
 * @property {number} corners
 * @property {number} index of its picture or its caption
 * @property {Area} part
 * @property {number} standIn
 * @property {boolean} isPixelArt
 *
 * @typedef {object} Caption
 * @property {string} text
 * @property {number} font
 * @property {number} size
 * @property {number} outline
 * @property {number} align
 * @property {number} style
 * @property {number} shown in the text's UTF-16 units, or NONE
 * @property {number} caret likewise
 *
 * @typedef {object} DrawList
 * @property {number} width
 * @property {number} height
 * @property {number} background
 * @property {Sprite[]} sprites
 * @property {Caption[]} captions
 * @property {Area} field
 */

const utf8 = new TextDecoder('utf-8', {ignoreBOM: true});

/**
 * @param {ArrayBuffer} memory
 * @param {number} address
 * @param {number} [most] bytes
 */
function readText(memory, address, most = Infinity) {
  const bytes = new Uint8Array(memory, address);
  return utf8.decode(bytes.subarray(0, Math.min(bytes.indexOf(0), most)));
}

/**
 * @param {ArrayBuffer} memory
 * @param {number} address of an FgDrawList
 * @returns {DrawList}
 */
function readDrawList(memory, address) {
  const words = new Uint32Array(memory), floats = new Float32Array(memory);
  /** @type {(at: number) => Area} */
  const area = at => ({x: floats[at], y: floats[at + 1], width: floats[at + 2], height: floats[at + 3]});
  const [, width, height, background, flags, firstSprite, firstCaption, chars, spriteCount, captionCount] =
    words.subarray(address / 4);
  const sprites = [], captions = [];
  for (let at = firstSprite / 4; sprites.length < spriteCount; at += 15) {
    sprites.push({
      x: floats[at], y: floats[at + 1], width: floats[at + 2], height: floats[at + 3], angle: floats[at + 4],
      color: words[at + 5], figure: words[at + 6], corners: floats[at + 7], index: words[at + 7], part: area(at + 8),
      standIn: words[at + 13], isPixelArt: Boolean(flags & 0xff || words[at + 14]),
    });
  }
  for (let at = firstCaption / 4; captions.length < captionCount; at += 8) {
    const text = chars + words[at];
    /** @type {(bytes: number) => number} */
    const units = bytes => bytes === NONE ? NONE : readText(memory, text, bytes).length;
    captions.push({
      text: readText(memory, text), font: words[at + 1], size: floats[at + 2], outline: words[at + 3],
      align: words[at + 4], style: words[at + 5], shown: units(words[at + 6]), caret: units(words[at + 7]),
    });
  }
  return {width, height, background, sprites, captions, field: area(address / 4 + 14)};
}

/** @param {number} color 0xRRGGBBAA */
function cssColor(color) {
  return '#' + (color >>> 0).toString(16).padStart(8, '0');
}

/**
 * Where a game's window lies on a surface, as in paint/viewport.c.
 * @param {{width: number, height: number}} game
 * @param {{width: number, height: number}} surface
 */
function fitViewport(game, surface) {
  const scale = Math.min(surface.width / game.width, surface.height / game.height);
  const width = Math.max(Math.round(game.width * scale), 1), height = Math.max(Math.round(game.height * scale), 1);
  return {
    x: Math.floor((surface.width - width) / 2), y: Math.floor((surface.height - height) / 2), width, height,
    scaleX: width / game.width, scaleY: height / game.height,
  };
}
