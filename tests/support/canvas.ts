/**
 * Runs in the page, before the game. `window.drawn.panels` and `.track` count the frames that each canvas
 * draws, with WebGL or without. While `window.drawn.pictures` is an array, it gets each frame of the panels.
 */
export function watchCanvases() {
  const drawn = { panels: 0, track: 0, pictures: null };
  window.drawn = drawn;
  const drawing = new Set();
  const note = (canvas) => {
    if (!canvas.isConnected || drawing.has(canvas)) return;
    drawing.add(canvas);
    // By then the frame is complete, and WebGL has not yet discarded it.
    queueMicrotask(() => {
      drawing.delete(canvas);
      const name = canvas.closest('.panels') ? 'panels' : 'track';
      drawn[name]++;
      if (name === 'panels') drawn.pictures?.push(canvas.toDataURL());
    });
  };
  for (const [{ prototype }, method] of [
    [WebGL2RenderingContext, 'clear'],
    [CanvasRenderingContext2D, 'clearRect'],
  ]) {
    const original = prototype[method];
    prototype[method] = function (...args) {
      note(this.canvas);
      return original.apply(this, args);
    };
  }
}

/** Waits until the panels have drawn, and then drawn nothing for several frames. Needs `watchCanvases`. */
export function stillness(page) {
  return page.evaluate(async () => {
    for (let quiet = 0; quiet < 6; ) {
      const before = window.drawn.panels;
      await new Promise(requestAnimationFrame);
      quiet = before && window.drawn.panels === before ? quiet + 1 : 0;
    }
  });
}

/** The share of an element's pixels on screen that are within a shade of a colour of the style sheet. */
export async function shareOfColour(page, selector, variable) {
  return shareOfColourIn(page, await page.locator(selector).screenshot(), variable);
}

/** The same for a screenshot, in a page of Playwright's or of Puppeteer's. */
export function shareOfColourIn(page, shot, variable) {
  return page.evaluate(
    async ([bytes, name]) => {
      const image = await createImageBitmap(
        new Blob([Uint8Array.from(atob(bytes), (byte) => byte.charCodeAt(0))]),
      );
      const pen = new OffscreenCanvas(image.width, image.height).getContext('2d');
      pen.fillStyle = getComputedStyle(document.documentElement).getPropertyValue(name);
      pen.fillRect(0, 0, 1, 1);
      const wanted = pen.getImageData(0, 0, 1, 1).data;
      pen.drawImage(image, 0, 0);
      const { data } = pen.getImageData(0, 0, image.width, image.height);
      let near = 0;
      for (let at = 0; at < data.length; at += 4)
        if ([0, 1, 2].every((channel) => Math.abs(data[at + channel] - wanted[channel]) < 36)) near++;
      return near / (data.length / 4);
    },
    [Buffer.from(shot).toString('base64'), variable],
  );
}
