// This computer's microphone. Only its last few seconds are held, and only in memory.

const RATE = 16000;
const HELD_MS = 8000;

export class Microphone {
  /** @type {{ at: number, samples: Float32Array }[]} */
  blocks = [];

  /**
   * @param {MediaStream} stream
   * @param {AudioContext} context
   */
  constructor(stream, context) {
    this.stream = stream;
    this.context = context;
    const capture = new AudioWorkletNode(context, "capture", { numberOfOutputs: 0 });
    capture.port.onmessage = ({ data }) => {
      const at = performance.now();
      this.blocks.push({ at, samples: data });
      while (this.blocks[0].at < at - HELD_MS) this.blocks.shift();
    };
    context.createMediaStreamSource(stream).connect(capture);
  }

  /** @param {() => unknown} onLost Called if it is unplugged, or its permission is taken back. */
  static async open(onLost) {
    // Automatic gain would bring the table's talk up to the player's level.
    const audio = { channelCount: 1, autoGainControl: false, noiseSuppression: false };
    const stream = await navigator.mediaDevices.getUserMedia({ audio });
    try {
      const context = new AudioContext();
      await context.audioWorklet.addModule(new URL("capture.js", import.meta.url));
      for (const track of stream.getTracks()) track.onended = onLost;
      return new Microphone(stream, context);
    } catch (error) {
      for (const track of stream.getTracks()) track.stop();
      throw error;
    }
  }

  close() {
    for (const track of this.stream.getTracks()) track.stop();
    this.context.close();
    this.blocks = [];
  }

  /**
   * The sound as the server takes it: one channel of 16-bit samples at 16 kHz.
   * @param {number} start By `performance.now`.
   * @param {number} end
   */
  async between(start, end) {
    const blocks = this.blocks.filter(({ at }) => start < at && at <= end);
    const samples = Float32Array.from(blocks.flatMap((block) => [...block.samples]));
    if (!samples.length) return new Int16Array();
    const { sampleRate } = this.context;
    const offline = new OfflineAudioContext(
      1,
      Math.ceil((samples.length * RATE) / sampleRate),
      RATE,
    );
    const buffer = new AudioBuffer({ length: samples.length, sampleRate });
    buffer.copyToChannel(samples, 0);
    const source = new AudioBufferSourceNode(offline, { buffer });
    source.connect(offline.destination);
    source.start();
    const resampled = (await offline.startRendering()).getChannelData(0);
    return Int16Array.from(resampled, (sample) => Math.max(-1, Math.min(1, sample)) * 32767);
  }
}
