// A guest's page: it joins the host that served it, fetches the game's files, and shows what it is told.

/** As in net/wire/visit.h. Those from ENDED on are final. */
const Visit = {LOADING: 1, PLAYING: 3, PAUSED: 4, RECONNECTING: 5, ENDED: 6, REMOVED: 10};
const GREETING_MILLISECONDS = 4000, WATCH_MILLISECONDS = 1000, RETRY_MILLISECONDS = 1000, FETCHING_PERCENT = 70;

/** Behind a proxy the game may lie at any path. */
const GAME_PATH = location.pathname.replace(/\/+$/, '');

/**
 * A tab keeps its ticket, and so its number, when it is loaded again.
 * @param {string} ticket empty until the host has given one
 */
function rememberTicket(ticket) {
  try {
    if (ticket)
      sessionStorage.setItem(GAME_PATH, ticket);
    return sessionStorage.getItem(GAME_PATH) || '';
  } catch (refusal) {
    return ticket;
  }
}

/**
 * @param {HTMLElement} target
 * @param {string} text
 */
function setText(target, text) {
  if (target.textContent !== text)
    target.textContent = text;
}

/** Tells of the visit: over the game while there is one to see, and otherwise in its place. */
class Notices {
  /** @param {string} again the label of the button */
  constructor(again) {
    /** @type {(parent: string, tag: string, id: string) => HTMLElement} */
    const add = (parent, tag, id) => Object.assign(addElement(element(parent), '', tag), {id});
    this.status = add('loading', 'p', 'status');
    this.again = Object.assign(add('loading', 'button', 'again'), {textContent: again, hidden: true});
    this.notice = Object.assign(add('player', 'p', 'notice'), {hidden: true});
    this.texts = add('player', 'div', 'texts');
    this.status.setAttribute('role', 'status');
    this.notice.setAttribute('role', 'status');
    this.again.onclick = () => location.reload();
    // The game would take Enter and Space from the button.
    this.again.onkeydown = event => event.stopPropagation();
    this.state = -1;
    this.greetingEnds = 0;
  }

  /**
   * @param {number} state
   * @param {string} sentence
   */
  show(state, sentence) {
    const isInGame = state >= Visit.PLAYING && state < Visit.ENDED;
    if (state === Visit.PLAYING && this.state !== Visit.PLAYING && this.state !== Visit.PAUSED)
      this.greetingEnds = performance.now() + GREETING_MILLISECONDS;
    this.state = state;
    element('loading').hidden = isInGame && element('failure').hidden;
    element('track').hidden = state !== Visit.LOADING;
    this.again.hidden = state <= Visit.ENDED || state === Visit.REMOVED;
    this.notice.hidden = !isInGame || (state === Visit.PLAYING && performance.now() > this.greetingEnds);
    setText(isInGame ? this.notice : this.status, sentence);
  }
}

class Guest {
  /**
   * @param {Engine} engine
   * @param {About} about
   */
  constructor(engine, about) {
    this.engine = engine;
    this.about = about;
    this.isShared = true;
    this.notices = new Notices(about.words['Try Again'] || 'Try Again');
    this.mixer = startMixer();
    /** @type {Player | undefined} */
    this.player = undefined;
    /** @type {WebSocket | undefined} */
    this.socket = undefined;
    this.loadings = 0;
    this.version = engine.c.startVisit();
    engine.on.send = message => this.socket && this.socket.readyState === WebSocket.OPEN && this.socket.send(message);
    // The engine is in the middle of a call.
    engine.on.bill = (game, hasNewFiles) => Promise.resolve().then(() => this.takeGame(game, hasNewFiles)).catch(fail);
    setInterval(() => engine.c.isNeglected(performance.now()) && this.lose(0), WATCH_MILLISECONDS);
    this.connect();
  }

  get ticket() {
    return rememberTicket(this.engine.text(this.engine.c.ticket()));
  }

  connect() {
    const scheme = location.protocol.replace('http', 'ws'), query = `version=${this.version}&ticket=${this.ticket}`;
    this.engine.c.connect(performance.now());
    this.socket = Object.assign(new WebSocket(`${scheme}//${location.host}${GAME_PATH}?${query}`), {
      binaryType: 'arraybuffer',
      onmessage: (/** @type {MessageEvent} */ event) => this.hear(event.data),
      onclose: (/** @type {CloseEvent} */ event) => this.lose(event.code),
    });
  }

  /** @param {string | ArrayBuffer} message */
  hear(message) {
    const {c} = this.engine, wasWelcome = c.player();
    const isText = typeof message === 'string';
    const bytes = typeof message === 'string' ? new TextEncoder().encode(message) : new Uint8Array(message);
    this.engine.withCopy(bytes, address => c.hear(address, bytes.length, isText, performance.now()));
    if (c.player() !== wasWelcome)
      rememberTicket(this.ticket);
    if (c.visitState() >= Visit.ENDED)
      this.lose(0);
  }

  /** @param {number} closeCode */
  lose(closeCode) {
    if (!this.socket)
      return;
    Object.assign(this.socket, {onmessage: null, onclose: null}).close();
    this.socket = undefined;
    const delay = this.engine.c.lose(closeCode, performance.now());
    if (delay >= 0)
      setTimeout(() => this.connect(), delay);
  }

  /**
   * @param {{title: string, width: number, height: number}} game
   * @param {boolean} hasNewFiles
   */
  async takeGame(game, hasNewFiles) {
    Object.assign(this.about, game);
    document.title = element('title').textContent = game.title || 'Fungo';
    element('game').setAttribute('aria-label', document.title);
    if (this.player) {
      this.player.rebind();
    } else {
      this.player = new Player(this.engine, this, this.about, this.mixer);
      this.player.canvas.focus();
    }
    if (hasNewFiles)
      await this.load(this.player, ++this.loadings);
  }

  /**
   * Asks until it has the file, or nobody wants it any more.
   * @param {GameFile} file
   * @param {number} loading
   */
  async fetchFile(file, loading) {
    while (loading === this.loadings && this.engine.c.visitState() < Visit.ENDED) {
      try {
        const answer = await fetch(`${GAME_PATH}/${file.name}?ticket=${this.ticket}`);
        if (answer.ok)
          return Object.assign(file, {bytes: new Uint8Array(await answer.arrayBuffer())});
      } catch (failure) {
        console.warn(failure);
      }
      await new Promise(resolve => setTimeout(resolve, RETRY_MILLISECONDS));
    }
    return file;
  }

  /**
   * @param {Player} player
   * @param {number} loading its number, since a later one takes its place
   */
  async load(player, loading) {
    const {engine, mixer} = this, files = engine.files(), all = [...files.pictures, ...files.sounds, ...files.fonts];
    /** @type {(percent: number) => void} */
    const showProgress = percent => {
      element('bar').style.width = `${percent}%`;
    };
    let fetched = 0;
    await Promise.all(all.map(file =>
      this.fetchFile(file, loading).then(() => showProgress(FETCHING_PERCENT * ++fetched / all.length))));
    if (loading !== this.loadings)
      return;
    /** @type {any} */ (document.fonts).clear();
    const {pictures, sounds} = await loadMedia(files, {
      scale: fitViewport(this.about, surfaceSize()).scaleX,
      audio: mixer && mixer.context,
      decodeVorbis: file => engine.decodeVorbis(file),
    }, part => showProgress(FETCHING_PERCENT + (100 - FETCHING_PERCENT) * part));
    if (loading !== this.loadings)
      return;
    if (mixer)
      mixer.sounds = sounds;
    player.setPictures(pictures);
    engine.c.finishLoading();
  }

  setPaused() {}

  advance() {
    return true;
  }

  draw() {
    const address = this.engine.c.drawVisit(performance.now()), list = readDrawList(this.engine.memory, address);
    setText(this.notices.texts, list.captions.map(caption => caption.text).join('\n'));
    return list;
  }

  /** @param {number} now */
  refresh(now) {
    if (this.player)
      this.player.refresh(now);
    const {c} = this.engine, sentence = this.engine.text(c.describeVisit());
    this.notices.show(c.visitState(), (this.about.words[sentence] || sentence).replace('%s', String(c.player())));
  }
}

async function join() {
  const engine = new Engine();
  await engine.start(takeData('engine'));
  const guest = new Guest(engine, JSON.parse(utf8.decode(takeData('about'))));
  keepRefreshing(now => guest.refresh(now));
}

join().catch(fail);
