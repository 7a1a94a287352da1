// Runs on the browser's audio thread, and passes the microphone's sound to the page in blocks.

const BLOCK = 1024;
const { AudioWorkletProcessor: Processor, registerProcessor: register } = /** @type {any} */ (
  globalThis
);

class Capture extends Processor {
  /** @type {number[]} */
  samples = [];

  /** @param {Float32Array[][]} inputs */
  process([[channel]]) {
    if (channel) this.samples.push(...channel);
    if (this.samples.length >= BLOCK)
      this.port.postMessage(Float32Array.from(this.samples.splice(0)));
    return true;
  }
}

register("capture", Capture);
