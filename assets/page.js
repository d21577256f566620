// Plays each animation while it is in view, by copying ready-made tiles into the cells.
"use strict";

const FINAL_HOLD_MILLISECONDS = 3000;
const FIRST_TILE = "?".charCodeAt(0);

function createPlayer(figure) {
  const find = (selector) => figure.querySelector(selector);
  const { corners, milliseconds, frames, still } = JSON.parse(find("script").textContent);
  const [button, slider, board, tiles] = ["button", "input", ".cells", ".tiles"].map(find);
  const cells = corners.map(([x, y]) => {
    const cell = board.cloneNode(false);
    cell.setAttribute("transform", `translate(${x} ${y})`);
    return cell;
  });
  board.replaceChildren(...cells);

  const last = frames.length - 1;
  let position = 0;
  let shown = "";
  let playing = !matchMedia("(prefers-reduced-motion: reduce)").matches;
  let inView = false;
  let timer;

  function show(index) {
    const frame = frames[index];
    const numbers = frame.tiles;
    cells.forEach((cell, at) => {
      if (numbers[at] !== shown[at]) {
        cell.replaceChildren(tiles.children[numbers.charCodeAt(at) - FIRST_TILE].cloneNode(true));
      }
    });
    shown = numbers;
    find(".frame path").setAttribute("fill", frame.border);
    find(".counter").textContent = frame.caption;
    slider.setAttribute("aria-valuetext", frame.caption);
    slider.value = index;
  }

  function update() {
    clearTimeout(timer);
    show(position);
    button.textContent = playing ? "Pause" : "Play";
    if (playing && inView) {
      timer = setTimeout(() => {
        position = position === last ? 0 : position + 1;
        update();
      }, position === last ? FINAL_HOLD_MILLISECONDS : milliseconds);
    }
  }

  slider.max = last;
  slider.addEventListener("input", () => {
    playing = false;
    position = slider.valueAsNumber;
    update();
  });
  button.addEventListener("click", () => {
    playing = !playing;
    if (playing && position === last) position = 0;
    update();
  });
  addEventListener("beforeprint", () => {
    clearTimeout(timer);
    show(still);
  });
  addEventListener("afterprint", update);

  return (isInView) => {
    inView = isInView;
    update();
  };
}

const players = new Map();
const observer = new IntersectionObserver((entries) => {
  for (const { target, isIntersecting } of entries) {
    if (isIntersecting && !players.has(target)) players.set(target, createPlayer(target));
    players.get(target)?.(isIntersecting);
  }
});
for (const figure of document.querySelectorAll(".player")) {
  figure.querySelector(".controls").hidden = false;
  observer.observe(figure);
}
