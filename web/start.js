// Fetches the app, unpacks it and starts it.
/* global BUILD, cover, element, listen, page, wasm_bindgen */

/** Phones have crashed on a canvas with a longer side. */
const LONGEST_PHONE_SIDE = 4096;
const TOO_OLD = "This browser is too old for Sudoku Scope, or has WebAssembly turned off. Please update it, or try another.";

/** The most pixels that a side of the canvas may have, or 0 without WebGL2. */
function longestSide() {
  const probe = document.createElement("canvas").getContext("webgl2");
  if (!probe) return 0;
  const limit = Math.min(probe.getParameter(probe.MAX_TEXTURE_SIZE), probe.getParameter(probe.MAX_RENDERBUFFER_SIZE));
  return page.isTouch() ? Math.min(limit, LONGEST_PHONE_SIDE) : limit;
}

/** The module comes gzipped, so that it is small from a server that compresses nothing. */
async function gzippedApp() {
  if (BUILD.app === null) {
    await new Promise((resolve) => addEventListener("DOMContentLoaded", resolve));
    const text = atob(element("#app").textContent ?? "");
    const bytes = new Uint8Array(text.length);
    for (let at = 0; at < text.length; at++) bytes[at] = text.charCodeAt(at);
    return new Blob([bytes]).stream();
  }
  const response = await fetch(BUILD.app);
  if (!response.ok || !response.body) throw new Error(`the server answered ${response.status} for ${BUILD.app}`);
  return response.body;
}

async function start() {
  document.body.classList.toggle("embedded", page.embedded);
  cover.showPuzzle();
  const side = longestSide();
  if (!side) {
    return cover.stop("Sudoku Scope needs WebGL2, which this browser lacks or has turned off. Turn on hardware acceleration in its settings, or try another browser.");
  }
  if (!window.WebAssembly || !window.DecompressionStream) return cover.stop(TOO_OLD);
  if (BUILD.app !== null && location.protocol === "file:") {
    return cover.stop("This page has to come from a web server. From a disk, open sudoku-scope.html instead.");
  }
  const limitCanvas = () => {
    element("#stage").style.maxWidth = element("#stage").style.maxHeight = `${Math.floor(side / devicePixelRatio)}px`;
  };
  addEventListener("resize", limitCanvas);
  limitCanvas();

  let received = 0;
  const counter = new TransformStream({
    transform(chunk, controller) {
      cover.showProgress((received += chunk.length) / BUILD.bytes);
      controller.enqueue(chunk);
    },
  });
  const module = (await gzippedApp()).pipeThrough(counter).pipeThrough(new DecompressionStream("gzip"));
  await wasm_bindgen({ module_or_path: new Response(module, { headers: { "Content-Type": "application/wasm" } }) });
  addEventListener("error", ({ error }) => {
    if (error instanceof WebAssembly.RuntimeError) page.crashed(error.message);
  });
  listen();
}

// A browser without WebAssembly's vector instructions cannot compile the module.
start().catch((error) =>
  cover.stop(error.name === "CompileError" ? TOO_OLD : `Sudoku Scope could not be loaded. Check the connection, and reload. (${error.message})`));
