// What a game keeps in the browser between plays. Where the browser refuses, the game plays on and forgets.

class GameStorage {
  /**
   * Many games can share one origin, as on itch.io and on disk.
   * @param {string} title
   * @param {string} author
   */
  constructor(title, author) {
    this.prefix = `fungo ${JSON.stringify([title, author])} `;
    /** @type {Map<string, string | undefined>} */
    this.written = new Map();
  }

  /**
   * @param {string} name
   * @returns {Value | undefined}
   */
  get(name) {
    try {
      const value = JSON.parse(localStorage.getItem(this.prefix + name.toLowerCase()) || 'null');
      return typeof value === 'number' || typeof value === 'string' || Array.isArray(value) ? value : undefined;
    } catch (refusal) {
      return undefined;
    }
  }

  /**
   * @param {string} name
   * @param {Value | undefined} value
   */
  set(name, value) {
    const key = this.prefix + name.toLowerCase(), text = JSON.stringify(value);
    if (this.written.has(key) && this.written.get(key) === text)
      return;
    this.written.set(key, text);
    try {
      if (value === undefined)
        localStorage.removeItem(key);
      else
        localStorage.setItem(key, text);
    } catch (refusal) {
      console.warn(refusal);
    }
  }
}
