"""The loops. All are in D minor, so that any effect sits in tune over any of them.

Each period is a multiple of 1.28 s: whole MP3 frames, and whole samples at 44.1 and 48 kHz.
"""

from collections.abc import Sequence

from sound.score import Cue, Curve, Part, figure, held, play, roll
from sound.score import Instrument as I

# Eight quavers grouped 3 + 3 + 2, the pulse of the theme.
TRESILLO = "0! 0 0 0! 0 0 0! 0"


def loop(seconds: float, beats: int, lufs: float, parts: Sequence[Part]) -> Cue:
    return Cue(seconds, parts, tempo=60 * beats / seconds, lufs=lufs, loops=True)


def breathing(quietest: float) -> Curve:
    """A swell towards the end of every second bar."""
    return [point for bar in range(0, 40, 8) for point in ((bar + 1, quietest), (bar + 7, 1))]


def menu() -> Cue:
    """Twelve bars: horns state the theme, then trumpets lift it to the dominant."""
    minor, flat_six, flat_seven, dominant = "A3+D4+F4", "Bb3+D4+F4", "G3+C4+E4", "A3+C#4+E4"
    chords = [minor, flat_six, "A3+C4+F4", flat_seven, minor, flat_six, "G3+Bb3+D4", dominant]
    chords += [flat_six, flat_seven, "A3+D4+E4", dominant]
    roots = ["D2", "Bb1", "F2", "C2", "D2", "Bb1", "G1", "A1", "Bb1", "C2", "A1", "A1"]
    call = "A3:1.5 D4 E4:1 | F4:3 D4:.5 F4 | A4:1.5 G4 F4:1 | G4:3 -:1"
    answer = "A3:1.5 D4 E4:1 | F4:1.5 Bb4 A4:1 | G4:1.5 F4 D4:1 | E4:3 -:1"
    lift = "F4:1.5 Bb4 C5:1 | D5:1.5 C5 G4:1 | D5:1.5 A4 D5:1 | C#5:3 -:1"
    stabs = " ".join(f"{chord}:.5 -:1 {chord}:.5 -:1 {chord}:.5 -" for chord in chords[8:])
    timpani = play(figure(roots, "0! - - - - - 0 -", 0.5), up=12, velocity=84)[:-1]
    bells = play("G5:.5 C6 E6 G6", 14) + play("A5:.5 C#6 E6 A6", 30) + play(lift, 32, up=12)
    castanets = "-:1 castanet:1/6 castanet castanet castanet:.5! -:1 castanet:.5 castanet! "
    parts = [
        Part(I.HORNS, 0, play(f"{call} {answer} {lift}", velocity=108), pan=-0.2, reverb=0.6),
        Part(I.TRUMPET, -4, play(lift, 32), pan=0.25, reverb=0.6),
        Part(I.STRINGS, -4, play(f"{answer} {lift}", 16, up=12, hold=1), pan=-0.3, reverb=0.6),
        Part(I.SLOW_STRINGS, -7, play(held(chords, 4), hold=1), pan=0.2),
        Part(I.CHOIR, -10, play(held(chords[8:], 4), 32, up=12), reverb=0.8),
        Part(I.BRASS, -7, play(stabs, 32), pan=0.3),
        Part(I.STRINGS, -6, play(figure(roots, TRESILLO, 0.5), up=12, hold=0.6), pan=0.3),
        Part(
            I.SYNTH_BASS, -7, play(figure(roots, TRESILLO, 0.5), hold=0.7), reverb=0, brightest=900
        ),
        Part(I.HARP, -9, play(figure(chords, "0! 1 2 1 " * 4, 0.25), up=12, velocity=80), pan=-0.5),
        Part(I.GLOCKENSPIEL, -13, bells, pan=0.4, reverb=0.7),
        Part(I.TIMPANI, -5, timpani + roll("A2", 46, 48, 1 / 6, 100)),
        Part(I.KIT, -9, play("bass:1.5! bass bass:1 " * 12), reverb=0.1),
        Part(I.KIT, -17, play("shaker:.25! shaker shaker shaker " * 48, velocity=70), pan=0.4),
        Part(I.KIT, -14, play(castanets * 12, velocity=80), pan=-0.4),
        Part(I.ORCHESTRA_KIT, -12, play("-:3 snare:1 " * 3, 16) + roll("snare", 30, 32, 0.125)),
        Part(I.ORCHESTRA_KIT, -11, play("cymbal:16 cymbal cymbal!", velocity=80)),
    ]
    return loop(23.04, 48, -22, parts)


def tension_1() -> Cue:
    """Thinking: open chords drift over a pedal D, with a harp to keep time."""
    chords = ["D3+A3+E4+F4", "D3+Bb3+F4+A4", "D3+Bb3+E4+G4", "D3+A3+E4+G4"]
    ripple = figure(chords, "0! 1 2 3! 1 2 3! 1 0! 1 2 3! 2 1 2! 1", 0.5)
    hints = "-:4 A4:1.5 D5 E5:5 | F5:1.5 D5 A5:5 | G5:1.5 E5 D5:5 | E5:1.5 A4:2.5"
    parts = [
        Part(I.WARM_PAD, -4, play(held(chords, 8), hold=1), reverb=0.6),
        Part(I.SLOW_STRINGS, -4, play(held(chords, 8), hold=1), swell=breathing(0.55), pan=0.2),
        Part(I.HARP, -2, play(ripple, up=12, velocity=72), pan=-0.35, reverb=0.6),
        Part(
            I.SYNTH_BASS,
            -4,
            play(figure(["D2"] * 8, TRESILLO, 0.5), velocity=76, hold=0.55),
            reverb=0.1,
            brightest=600,
        ),
        Part(I.PIZZICATO, -6, play("D3:1.5! D3 A2:1 " * 8, velocity=80), pan=0.3),
        Part(I.VIBRAPHONE, -7, play(hints, velocity=76), pan=0.4, reverb=0.9),
        Part(I.KIT, -19, play("hat:.5 hat! " * 32, velocity=60), pan=0.3),
        Part(I.TIMPANI, -7, play("D2:16 D2", velocity=80)),
    ]
    return loop(20.48, 32, -24, parts)


def tension_2() -> Cue:
    """Doubt: the harmony leans on the semitones either side of D, and the pulse doubles."""
    chords = ["D3+A3+D4+F4", "D3+Bb3+Eb4+G4", "D3+A3+D4+F4", "D3+Bb3+C#4+G4"]
    nerves = figure(chords, "2! 1 1 3! 1 1 2! 1 " * 4, 0.25)
    horns = "-:4 A3:4 | Bb3:6 G3:2 | A3:4 D4 | C#4:7"
    parts = [
        Part(I.TREMOLO, -1, play(held(chords, 8), hold=1), swell=breathing(0.4), reverb=0.6),
        Part(I.CONTRABASS, -7, play("D2:8 " * 4, hold=1), pan=0.2),
        Part(I.PIZZICATO, -4, play(nerves, velocity=74), pan=-0.4),
        Part(
            I.SYNTH_BASS,
            -5,
            play(figure(["D2"] * 16, TRESILLO, 0.25), velocity=76, hold=0.6),
            reverb=0.1,
            brightest=800,
        ),
        Part(I.HORNS, -5, play(horns, velocity=80), swell=breathing(0.5), pan=0.3, reverb=0.8),
        Part(I.CELESTA, -10, play("A5:3 D6:5 | Bb5:3 Eb6:5 | A5:3 F6:5 | E6:3 C#6:5"), reverb=1),
        Part(
            I.TIMPANI, -4, play("D2:3.5! A2:.5 " * 7, velocity=76) + roll("A2", 29, 32, 1 / 6, 84)
        ),
        Part(I.KIT, -17, play("hat:.25! hat hat hat " * 32, velocity=58), pan=0.4),
    ]
    return loop(19.2, 32, -23, parts)


def tension_3() -> Cue:
    """Dread: a heartbeat and a clock under a line that climbs by semitones and never resolves."""
    climb = ["D5+A5", "Eb5+A5", "E5+Bb5", "F5+B5", "F#5+C6", "G5+C#6", "G#5+D6", "A5+Eb6"]
    chords = ["D3+A3+F4", "D3+Bb3+G4", "D3+C4+Eb4", "D3+G#3+F4"]
    churn = "D3:.25! D3 Eb3 D3! D3 C#3 D3! D3 " * 16
    rising = [(0, 0.45), (30, 1), (33, 0.5)]
    parts = [
        Part(I.TREMOLO, -2, play(held(climb, 4), hold=1), swell=rising, pan=-0.3, reverb=0.7),
        Part(I.CHOIR, -4, play(held(chords, 8), hold=1), swell=breathing(0.5), reverb=0.8),
        Part(I.STRINGS, -5, play(churn, velocity=88, hold=0.9), pan=0.35, reverb=0.25),
        Part(I.MARIMBA, -9, play(churn, velocity=80), pan=0.2, reverb=0.15),
        Part(I.TROMBONE, -5, play("-:4 D2+A2 - D2+Bb2 - D2+C3 - D2+G#2"), swell=breathing(0.15)),
        Part(I.CONTRABASS, -8, play("D2:8 " * 4, hold=1)),
        Part(I.TAIKO, -2, play("D3:.4! A2:.6 " * 32, velocity=84), reverb=0.15, brightest=700),
        Part(I.PIANO, -5, play("D1+D2+Eb3:8 " * 4, velocity=104), reverb=0.6),
        Part(I.WOODBLOCK, -15, play("D5:.5! A4 " * 32, velocity=70), pan=0.4),
        Part(I.TUBULAR_BELLS, -10, play("D4:16 D4"), pan=-0.2, reverb=0.9),
        Part(I.TIMPANI, -5, roll("D2", 14, 16, 1 / 6, 90) + roll("D2", 29, 32, 1 / 6)),
    ]
    return loop(17.92, 32, -22.5, parts)


def summit() -> Cue:
    """The last question: the orchestra has left, but for a heart and one held breath."""
    parts = [
        Part(I.TAIKO, 0, play("D3:.3! A2:.7 " * 12, velocity=92), reverb=0.15, brightest=500),
        Part(I.CONTRABASS, -7, play("D2:6 D2", hold=1)),
        Part(I.TREMOLO, -8, play("A5+D6:6 Bb5+D6", hold=1), pan=-0.3, reverb=0.9),
        Part(I.CHOIR, -8, play("D3+A3:6 D3+Bb3", hold=1), reverb=0.9),
        Part(I.PIANO, -7, play("D1+D2:12", velocity=100), reverb=0.7),
    ]
    return loop(10.24, 12, -24, parts)


BEDS = {"tension-1": tension_1, "tension-2": tension_2, "tension-3": tension_3, "summit": summit}
LOOPS = {"menu": menu, **BEDS}
