// Follows the game that `twinpad serve --watch` serves.

const POLL_MILLIS = 400;

/** @typedef {{ name: string, url: string }} ServedFile */

/** @param {ServedFile} served */
async function fetchFile({ name, url }) {
  const response = await fetch(url);
  if (!response.ok) throw new Error(`${name} is gone.`);
  return new File([await response.blob()], name);
}

/** @param {string} url */
const fetchJson = (url) => fetch(url).then((response) => response.json()).catch(() => ({}));

/**
 * Hands over the present build and then each new one, if the site has any. A relay that is away, or
 * a build that changes while it is fetched, is asked again.
 * @param {(build: { game: File, files: File[] }) => Promise<unknown>} take
 * @param {boolean} withSymbols
 */
export async function followBuilds(take, withSymbols) {
  if (!(await fetchJson('config.json')).watching) return;
  for (let taken; ; await new Promise((resolve) => setTimeout(resolve, POLL_MILLIS))) {
    const { stamp, game, files } = await fetchJson('watch.json');
    if (!stamp || stamp === taken) continue;
    const fetched = await Promise.all([game, ...(withSymbols ? files : [])].map(fetchFile)).catch(() => null);
    if (!fetched) continue;
    taken = stamp;
    await take({ game: fetched[0], files: fetched.slice(1) });
  }
}
