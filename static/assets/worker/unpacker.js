// A Worker that is given one archive, and answers with each of its entries and then with no name.
const LARGEST_ENTRY_MEBIBYTES = 16;

onmessage = async ({ data: archive }) => {
  try {
    const { unpack } = await import(new URL('../core/unpack.js', import.meta.url).href);
    /** @type {(name: string, content: Int8Array<ArrayBuffer>, tooLarge: boolean) => boolean} */
    const take = (name, content, tooLarge) => {
      // A blob can wait on disk, where a thousand games need no memory.
      postMessage(tooLarge ? { name, cause: `This file is larger than ${LARGEST_ENTRY_MEBIBYTES} MiB, which no game is.` } : { name, content: new Blob([content]) });
      return true;
    };
    const answer = unpack(archive.name, new Int8Array(await archive.arrayBuffer()), LARGEST_ENTRY_MEBIBYTES, take);
    postMessage({ cause: answer[0] ? '' : new TextDecoder().decode(answer.subarray(1)) });
  } catch (error) {
    reportError(error);
  }
};
