// Fetching the site's files, which are compressed whatever the host does.

const FIRST_PAUSE_MS = 1000;
const LONGEST_PAUSE_MS = 15000;
// A download that brings nothing for this long is started again.
const STALL_MS = 30000;

async function unpack(chunks) {
  const stream = new Blob(chunks).stream().pipeThrough(new DecompressionStream("gzip"));
  return new Uint8Array(await new Response(stream).arrayBuffer());
}

export class Downloads {
  /** Bytes as sent, since nothing was under way. */
  received = 0;
  wanted = 0;
  /** Why each file that is being tried again has failed. */
  failures = new Map();
  /** Called when the server no longer has a file. */
  onMissing = () => {};
  #underWay = 0;
  #onChange;

  constructor(onChange) {
    this.#onChange = onChange;
  }

  /** Runs `attempt` until it works. */
  async persist(name, attempt) {
    for (let pause = FIRST_PAUSE_MS; ; pause = Math.min(2 * pause, LONGEST_PAUSE_MS)) {
      try {
        const result = await attempt();
        this.failures.delete(name);
        return result;
      } catch (error) {
        this.failures.set(name, error.message);
      } finally {
        this.#onChange();
      }
      await new Promise((done) => setTimeout(done, pause));
    }
  }

  /** The bytes of an entry of files.json. */
  async get(name, { url, sent }) {
    if (this.#underWay++ === 0) this.received = this.wanted = 0;
    this.wanted += sent;
    const bytes = await this.persist(name, () => this.#once(url, this.failures.has(name) ? "reload" : "default"));
    this.#underWay--;
    return bytes;
  }

  async #once(url, cache) {
    const chunks = [];
    const control = new AbortController();
    const giveUp = () => control.abort(new Error("nothing came for a long time"));
    let timer = setTimeout(giveUp, STALL_MS);
    try {
      const reader = (await request(url, { cache, signal: control.signal })).body.getReader();
      for (let part = await reader.read(); !part.done; part = await reader.read()) {
        clearTimeout(timer);
        timer = setTimeout(giveUp, STALL_MS);
        chunks.push(part.value);
        this.received += part.value.length;
        this.#onChange();
      }
      return await unpack(chunks);
    } catch (error) {
      for (const chunk of chunks) this.received -= chunk.length;
      if (error.cause === 404) this.onMissing();
      throw error;
    } finally {
      clearTimeout(timer);
    }
  }
}

export async function request(url, options) {
  const response = await fetch(url, options);
  if (!response.ok) throw new Error(`the server answered ${response.status}`, { cause: response.status });
  return response;
}
