// What a click does often puts another button under the pointer. So on the whole page, the second
// click of a double click or double tap does nothing.

/** Two presses this close in time and place are one gesture, even if the browser counts them apart. */
const DOUBLE_MS = 400;
const DOUBLE_PX = 24;

let first: MouseEvent | undefined;
let isRepeat = false;

function followsFirst({ timeStamp, clientX, clientY }: MouseEvent): boolean {
  if (!first || timeStamp - first.timeStamp > DOUBLE_MS) return false;
  return Math.hypot(clientX - first.clientX, clientY - first.clientY) <= DOUBLE_PX;
}

// Presses are counted, not clicks: one press on a label makes two clicks. A tap sends `mousedown` too.
addEventListener(
  'mousedown',
  (event) => {
    isRepeat = event.detail > 1 || followsFirst(event);
    if (!isRepeat) first = event;
  },
  true,
);

addEventListener(
  'click',
  (event) => {
    // A click made by a key has a `detail` of 0.
    if (!isRepeat || !event.detail) return;
    event.preventDefault();
    event.stopImmediatePropagation();
  },
  true,
);

// A held Enter would press the focused button again and again.
addEventListener('keydown', (event) => {
  const isOnControl = (event.target as Element).closest('button, a, input');
  if (event.repeat && event.key === 'Enter' && isOnControl) event.preventDefault();
});
