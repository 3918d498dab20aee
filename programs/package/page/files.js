// The game's files: the site's, the visitor's models, and the player's own in the browser's storage.

// Any file outside this folder is the player's own.
const DATA = "data/";

/** Without `.` and `..`, which a glTF file may use to name another. */
function plain(path) {
  const parts = [];
  for (const part of path.split("/")) {
    if (part === "..") parts.pop();
    else if (part !== "." && part !== "") parts.push(part);
  }
  return parts.join("/");
}

/** None where the browser forbids it. */
function storage() {
  try {
    return localStorage;
  } catch {
    return null;
  }
}

export class Files {
  #listed;
  #downloads;
  #prefix;
  #hasAsked = false;
  #held = new Map();
  #coming = new Map();
  #areOurs = !navigator.locks;

  /** Games that share a host are told apart by their titles. */
  constructor(listed, downloads, title) {
    this.#listed = new Map(Object.entries(listed));
    this.#downloads = downloads;
    this.#prefix = `${title}/`;
  }

  /** From when any tab that has asked before is closed, this one has the player's files to itself. */
  claim() {
    if (this.#hasAsked) return;
    this.#hasAsked = true;
    const take = () => {
      this.#areOurs = true;
      return new Promise(() => {});
    };
    // Where storage is forbidden, so are locks, and a write says what is wrong.
    navigator.locks?.request(this.#prefix, take).catch(take);
  }

  areOurs() {
    return this.#areOurs;
  }

  /** Nothing, if there is nothing to wait for. */
  download(name) {
    const path = plain(name);
    if (this.#held.has(path) || !this.#listed.has(path)) return undefined;
    if (!this.#coming.has(path)) {
      const bytes = this.#downloads.get(path, this.#listed.get(path));
      this.#coming.set(path, bytes.then((whole) => this.hold(path, whole)));
    }
    return this.#coming.get(path);
  }

  hold(path, bytes) {
    this.#held.set(path, bytes);
  }

  read(name) {
    const path = plain(name);
    if (this.#listed.has(path) && !this.#held.has(path)) throw new Error("it has not been downloaded");
    const text = storage()?.getItem(this.#prefix + path);
    return typeof text === "string" ? new TextEncoder().encode(text) : this.#held.get(path);
  }

  size(name) {
    return this.#listed.get(plain(name))?.size ?? this.read(name)?.length;
  }

  namesIn(folder) {
    const start = `${plain(folder)}/`;
    const stored = Object.keys(storage() ?? {}).filter((key) => key.startsWith(this.#prefix));
    const all = [...this.#listed.keys(), ...stored.map((key) => key.slice(this.#prefix.length))];
    const below = all.filter((path) => path.startsWith(start)).map((path) => path.slice(start.length));
    return below.filter((name) => !name.includes("/"));
  }

  write(name, bytes) {
    if (plain(name).startsWith(DATA)) throw new Error("a browser cannot change the game's own files");
    localStorage.setItem(this.#prefix + plain(name), new TextDecoder("utf-8", { fatal: true }).decode(bytes));
  }

  remove(name) {
    localStorage.removeItem(this.#prefix + plain(name));
  }
}
