// What shows in place of the app: the puzzle while it loads, and words when it cannot run.
/* global BUILD */
/* exported cover, element, linkKeys */

/** @param {string} selector */
function element(selector) {
  return /** @type {HTMLElement} */ (document.querySelector(selector));
}

function linkKeys() {
  return new URLSearchParams(location.hash.slice(1));
}

const cover = {
  isStopped: false,

  /** A link that is damaged shows no puzzle here. The app says what is wrong with it. */
  showPuzzle() {
    const samples = new Map(Object.entries(BUILD.samples));
    const keys = linkKeys();
    const cells = keys.get("puzzle") ?? samples.get(keys.get("sample") ?? [...samples.keys()][0]) ?? "";
    const size = Math.sqrt(cells.length);
    const poster = element("#poster");
    poster.replaceChildren();
    if (!Number.isInteger(size) || size < 4 || size > 25 || /[^.0-9A-P]/i.test(cells)) return;
    const usualRows = [5, 4, 3, 2].find((rows) => size % rows === 0 && rows * rows <= size) ?? 1;
    const boxRows = parseInt(keys.get("box") ?? "") || usualRows;
    poster.style.setProperty("--size", String(size));
    poster.append(...[...cells].map((symbol, index) => {
      const cell = document.createElement("span");
      const [row, column] = [Math.floor(index / size), index % size];
      cell.textContent = String(parseInt(symbol, 26) || "");
      cell.classList.toggle("top", row > 0 && row % boxRows === 0);
      cell.classList.toggle("left", column > 0 && column % (size / boxRows) === 0);
      return cell;
    }));
  },

  /** @param {number} share */
  showProgress(share) {
    /** @type {HTMLProgressElement} */ (element("progress")).value = share;
    if (share >= 1) element("#status").textContent = "Starting…";
  },

  lift() {
    element("#cover").hidden = !this.isStopped;
  },

  /**
   * The first cause stays, since a crash brings others after it.
   * @param {string} words
   */
  stop(words) {
    if (this.isStopped) return;
    this.isStopped = true;
    this.showPuzzle();
    element("#cover").classList.add("stopped");
    element("#status").textContent = words;
    element("#reload").onclick = () => location.reload();
    [element("#cover").hidden, element("progress").hidden, element("#reload").hidden] = [false, true, false];
  },
};
