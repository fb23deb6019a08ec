/** In hertz, one after another. A refusal falls and a change rises, so that they can be told apart by ear. */
const NOTES = { problem: [330, 220], warning: [660, 880] } as const
const NOTE_SECONDS = 0.08
const VOLUME = 0.25

let audio: AudioContext | undefined
let quietFrom = 0

export function sound(tone: keyof typeof NOTES): void {
  audio ??= new AudioContext()
  // Keys typed on past a refusal are each refused, and would pile up.
  if (audio.currentTime < quietFrom) return
  quietFrom = audio.currentTime
  for (const frequency of NOTES[tone]) {
    const note = new OscillatorNode(audio, { type: 'triangle', frequency })
    const fade = new GainNode(audio)
    fade.gain.setValueAtTime(VOLUME, quietFrom).linearRampToValueAtTime(0, quietFrom + NOTE_SECONDS)
    note.connect(fade).connect(audio.destination)
    note.start(quietFrom)
    quietFrom += NOTE_SECONDS
    note.stop(quietFrom)
  }
}
