// Each tune is a list of pitches in hertz.
const TUNES = {
  right: [659, 880],
  wrong: [196, 165],
  pass: [330],
  low: [988],
  over: [523, 440, 349],
  won: [523, 659, 784, 1047],
};
const NOTE_SECONDS = 0.11;

export function createSound(preferences) {
  let audio;
  return (tune) => {
    if (preferences.get("sound") !== "on") return;
    audio ??= new AudioContext();
    audio.resume();
    TUNES[tune].forEach((frequency, place) => {
      const start = audio.currentTime + place * NOTE_SECONDS;
      const note = new OscillatorNode(audio, { type: "triangle", frequency });
      const volume = new GainNode(audio);
      volume.gain.setValueAtTime(0.15, start);
      volume.gain.exponentialRampToValueAtTime(0.001, start + 2 * NOTE_SECONDS);
      note.connect(volume).connect(audio.destination);
      note.start(start);
      note.stop(start + 2 * NOTE_SECONDS);
    });
  };
}
