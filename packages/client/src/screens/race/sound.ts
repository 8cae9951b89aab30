import { useEffect } from 'preact/hooks';
import { progress } from '../../session/progress.ts';

/** Notes in hertz. They are made on the spot, so there is nothing to download. */
const TUNES = {
  count: [440],
  go: [880],
  right: [660, 880],
  wrong: [196, 147],
  landed: [523, 659, 784, 1047],
};
export type Tune = keyof typeof TUNES;

const NOTE_S = 0.08;
const VOLUME = 0.07;

let audio: AudioContext | undefined;

function play(tune: Tune): void {
  // A browser stays silent, and complains, until the page has been touched.
  if (progress.peek().muted || navigator.userActivation?.hasBeenActive === false) return;
  audio ??= new AudioContext();
  for (const [index, frequency] of TUNES[tune].entries()) {
    const at = audio.currentTime + index * NOTE_S;
    const gain = new GainNode(audio);
    gain.gain.setValueAtTime(VOLUME, at).exponentialRampToValueAtTime(0.001, at + 2.5 * NOTE_S);
    const note = new OscillatorNode(audio, { frequency, type: 'triangle' });
    note.connect(gain).connect(audio.destination);
    note.start(at);
    note.stop(at + 2.5 * NOTE_S);
  }
}

/** Plays `tune` each time that `moment` changes. */
export function useSound(tune: Tune | false, moment: string | number): void {
  useEffect(() => {
    if (tune) play(tune);
  }, [moment]);
}
