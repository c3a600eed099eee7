// <twinpad-player src="game.nes" relay="https://relay.example/">: the whole player, in a frame.

const STYLE = ':host { display: block; width: 100%; max-width: 760px; height: min(700px, 100dvh); }'
  + ':host([hidden]) { display: none; } iframe { display: block; width: 100%; height: 100%; border: 0; }';
const FEATURES = 'autoplay; clipboard-write; fullscreen; gamepad; screen-wake-lock; web-share';

/** The same after a reload, so that a player keeps their seat. Blocked storage only loses that. */
function tabId() {
  const fresh = crypto.getRandomValues(new Uint32Array(2)).join('-');
  try {
    return (sessionStorage.twinpadTab ??= fresh);
  } catch {
    return fresh;
  }
}

/** @param {string} src */
async function fetchGame(src) {
  const url = new URL(src, document.baseURI);
  const response = await fetch(url).catch(() => undefined);
  if (!src || !response?.ok) return { error: `The game "${src}" could not be fetched. Check the element's src.` };
  return { game: await response.arrayBuffer(), name: decodeURIComponent(url.pathname.split('/').pop() ?? '') };
}

/** @param {URL} framedPage */
export function defineElement(framedPage) {
  customElements.define('twinpad-player', class extends HTMLElement {
    static observedAttributes = ['src', 'relay'];
    #root = this.attachShadow({ mode: 'open' });
    /** @type {AbortController | undefined} */
    #running;

    connectedCallback() {
      const style = new CSSStyleSheet();
      style.replaceSync(STYLE);
      this.#root.adoptedStyleSheets = [style];
      const frame = Object.assign(document.createElement('iframe'), {
        src: framedPage.href,
        allow: FEATURES,
        title: this.title || 'Twinpad player',
      });
      this.#running = new AbortController();
      this.#converse(frame, this.#running.signal);
      this.#root.replaceChildren(frame);
    }

    disconnectedCallback() {
      this.#running?.abort();
      this.#running = undefined;
    }

    attributeChangedCallback() {
      if (!this.#running) return;
      this.disconnectedCallback();
      this.connectedCallback();
    }

    /**
     * An invitation is this page's address with a fragment. Of several players, the first takes it.
     * @param {HTMLIFrameElement} frame
     * @param {AbortSignal} signal
     */
    #converse(frame, signal) {
      const tell = (/** @type {object} */ message) => frame.contentWindow?.postMessage(message, framedPage.origin);
      const fragment = () => ((document.querySelector('twinpad-player[relay]') ?? this) === this ? location.hash : '');
      const relay = this.hasAttribute('relay') ? new URL(this.getAttribute('relay') ?? '', document.baseURI).href : '';
      const game = fetchGame(this.getAttribute('src') ?? '');
      addEventListener('hashchange', () => tell({ fragment: fragment() }), { signal });
      addEventListener('message', async ({ source, data }) => {
        if (source !== frame.contentWindow) return;
        const path = location.pathname + location.search;
        if (data === 'ready') tell({ ...(await game), relay, path: path.slice(1), fragment: fragment(), tabId: tabId() });
        else if (data.fragment || location.hash.startsWith('#join')) history.replaceState(history.state, '', path + data.fragment);
      }, { signal });
    }
  });
}
