/** @typedef {{ pictureView(): Uint8Array, soundView(): Float32Array }} SharedOutput */

/**
 * Views of the picture and sound that Java writes. They are kept, so that a frame allocates
 * nothing, and made again when the growth of WebAssembly's memory has emptied them.
 */
export class Output {
  picture = new Uint8ClampedArray();
  /** @type {Float32Array[]} */
  samplesByCount = [];

  /** @param {SharedOutput} shared */
  constructor(shared) {
    this.shared = shared;
  }

  pixels() {
    if (this.picture.length === 0) {
      const { buffer, byteOffset, length } = this.shared.pictureView();
      this.picture = new Uint8ClampedArray(/** @type {ArrayBuffer} */ (buffer), byteOffset, length);
    }
    return this.picture;
  }

  /** @param {number} count */
  samples(count) {
    if (this.samplesByCount[count]?.length !== count) {
      this.samplesByCount[count] = this.shared.soundView().subarray(0, count);
    }
    return this.samplesByCount[count];
  }
}
