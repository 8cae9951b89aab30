const SCRIPT_EVENTS = new Set([
  'FunctionCall',
  'EventDispatch',
  'TimerFire',
  'FireAnimationFrame',
  'RunMicrotasks',
  'EvaluateScript',
]);

/**
 * Milliseconds of script in each frame that the page shows while `act` runs, from Chromium's own trace.
 * It is the thread's processor time: by the clock, a frame also pays for whatever else the machine runs.
 */
export async function scriptPerFrame(page, act) {
  const browser = page.context().browser();
  await browser.startTracing(page, {
    categories: ['devtools.timeline', 'disabled-by-default-devtools.timeline'],
  });
  await act();
  const { traceEvents } = JSON.parse(await browser.stopTracing());

  const { pid, tid } = traceEvents.find(({ name }) => name === 'FireAnimationFrame');
  const events = traceEvents.filter((event) => event.pid === pid && event.tid === tid);
  const frames = [{ cpu: 0, wall: 0 }];
  let countedUntil = 0;
  for (const { name, ts, dur = 0, tdur = dur } of events.sort((a, b) => a.ts - b.ts || b.dur - a.dur)) {
    if (name === 'Commit') frames.push({ cpu: 0, wall: 0 });
    // These events nest, and only the outermost counts.
    if (!SCRIPT_EVENTS.has(name) || ts < countedUntil) continue;
    countedUntil = ts + dur;
    frames.at(-1).cpu += tdur / 1000;
    frames.at(-1).wall += dur / 1000;
  }
  const scripted = frames.filter(({ wall }) => wall);
  const at = (share, clock = 'cpu') => {
    const times = scripted.map((frame) => frame[clock]).sort((a, b) => a - b);
    return Number(times[Math.ceil(times.length * share) - 1].toFixed(1));
  };
  return {
    frames: scripted.length,
    median: at(0.5),
    p95: at(0.95),
    worst: at(1),
    'p95 by the clock': at(0.95, 'wall'),
  };
}

/** In which frame after a key press the panels' picture first differs. 1 is the very next. */
export async function framesToAnswer(page, key) {
  await page.evaluate(() => {
    const { pictures } = window.drawn;
    const before = pictures.at(-1);
    pictures.length = 0;
    const countFrames = async () => {
      for (let frame = 1; frame <= 60; frame++) {
        await new Promise(requestAnimationFrame);
        // A message of this priority comes after the rest of this frame, and before the next.
        await scheduler.postTask(() => {}, { priority: 'user-blocking' });
        if (pictures.some((picture) => picture !== before)) return frame;
      }
      return Number.POSITIVE_INFINITY;
    };
    window.answered = new Promise((resolve) =>
      addEventListener('keydown', () => resolve(countFrames()), { capture: true, once: true }),
    );
  });
  await page.keyboard.press(key);
  return page.evaluate(() => window.answered);
}
