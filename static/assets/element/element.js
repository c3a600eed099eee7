// <twinpad-player src="game.nes" relay="https://relay.example/">: the whole player, in a frame.
// The frame has the origin of the author's page, because browsers restrict what a frame of another
// site may store. The player in it reads the element's attributes for itself.

const STYLE = ':host { display: block; width: 100%; max-width: 760px; height: min(700px, 100dvh); }'
  + ':host([hidden]) { display: none; } iframe { display: block; width: 100%; height: 100%; border: 0; }';

/** @param {URL} framedPage */
async function fetchMarkup(framedPage) {
  const markup = await (await fetch(framedPage)).text();
  return markup.replace('<head>', () => `<head><base href="${framedPage.href}">`);
}

/** @param {URL} framedPage */
export function defineElement(framedPage) {
  customElements.define('twinpad-player', class extends HTMLElement {
    static observedAttributes = ['src', 'relay'];
    #root = this.attachShadow({ mode: 'open' });

    async connectedCallback() {
      const style = new CSSStyleSheet();
      style.replaceSync(STYLE);
      this.#root.adoptedStyleSheets = [style];
      const srcdoc = await fetchMarkup(framedPage).catch(() => 'Twinpad could not be loaded. Reload the page.');
      const title = this.title || 'Twinpad player';
      this.#root.replaceChildren(Object.assign(document.createElement('iframe'), { srcdoc, title }));
    }

    attributeChangedCallback() {
      if (this.#root.firstChild) this.connectedCallback();
    }
  });
}
