"""The cues of the summit and of the ending: a prize is announced, a verdict waited for, a cheque
handed over and a podium revealed."""

from sound.fanfares import D_MAJOR, D_MAJOR_RUN, applause, last_chord
from sound.foley import boom, whoosh
from sound.score import Cue, Part, figure, play, roll
from sound.score import Instrument as I

# The page starts `suspense` part of the way in, so that the verdict falls here.
SUSPENSE_PEAK = 5


def stakes() -> Cue:
    """The lights swing down: a run falls through three octaves onto a bare fifth."""
    fall = "D6:.07 A5 F5 D5 A4 F4 D4 A3 F3 E3"
    parts = [
        Part(whoosh(0, 0.75, 7000, 300, 0.3), -6),
        Part(I.STRINGS, -2, play(fall, velocity=116, hold=1.4), pan=-0.3),
        Part(I.HARP, -5, play(fall, hold=5), pan=0.4),
        Part(I.TROMBONE, 0, play("D2+A2+D3:1.5", 0.7, 118), swell=[(0.9, 1), (2.2, 0.4)]),
        Part(I.HORNS, -2, play("A3+D4:.5 A3+E4:1", 0.7, 112), pan=-0.25, reverb=0.7),
        Part(I.CHOIR, -6, play("D4+A4+D5:1.7", 0.7), reverb=0.9),
        Part(I.TUBULAR_BELLS, -5, play("D4:2", 0.7), reverb=0.8),
        Part(I.TIMPANI, -1, play("D2+D3:1!", 0.7)),
        Part(boom(0.7), -4, reverb=0),
    ]
    return Cue(2.9, parts)


def option() -> Cue:
    parts = [
        Part(I.PIZZICATO, 0, play("D3+A3:.2", velocity=110)),
        Part(I.CELESTA, -4, play("A5:.3"), reverb=0.6),
        Part(I.TAIKO, -4, play("D3:.3"), reverb=0.2, brightest=900),
    ]
    return Cue(0.7, parts, lufs=-22)


def suspense() -> Cue:
    """A roll under strings that climb by semitones. It is the same whatever the verdict."""
    climb = "A4+D5:1 Bb4+Eb5 B4+E5:.8 C5+F5:.7 C#5+F#5:.6 D5+G5:.5 Eb5+A5:.6"
    rising = [(0, 0.35), (SUSPENSE_PEAK, 1)]
    parts = [
        Part(I.TIMPANI, 0, roll("A2", 0, SUSPENSE_PEAK, 1 / 13, 118)),
        Part(I.ORCHESTRA_KIT, -4, roll("snare", 1.5, SUSPENSE_PEAK, 1 / 17), pan=0.2),
        Part(I.TREMOLO, -1, play(climb, hold=1), swell=rising, pan=-0.3, reverb=0.6),
        Part(I.CONTRABASS, -6, play(f"A1:{SUSPENSE_PEAK}"), swell=rising),
    ]
    return Cue(6, parts, lufs=-19)


def cheque() -> Cue:
    """A till rings, and the band struts through the theme."""
    tune = "A4:.5 D5 -:.25 D5 E5:.5 | F#5:.75 A5:.25 -:.5 F#5 | G5:.5 E5 C#5 E5 | D5:3"
    offbeats = figure(["D4+F#4+A4"] * 2 + ["C#4+E4+G4"], "- 1 - 2", 0.5)
    parts = [
        Part(I.GLOCKENSPIEL, -3, play("A6:.2 D7:1", hold=3), pan=0.4),
        Part(I.KIT, -8, play("stick:.2 stick!"), reverb=0.1),
        Part(I.TRUMPET, 0, play(tune, 1, 114, hold=0.85), pan=0.2, reverb=0.5),
        Part(I.HORNS, -3, play(tune, 1, 110, hold=0.85, up=-12), pan=-0.3, reverb=0.5),
        Part(I.BRASS, -6, play(offbeats, 1, hold=0.5)),
        Part(I.PIZZICATO, -3, play("D2:1 A2 D3 F#2 A2 E2 D2", 1, 112)),
        Part(I.ORCHESTRA_KIT, -9, play("bass:.5 snare " * 5, 1) + roll("snare", 6, 7, 0.125)),
        *last_chord(7, 3, 60 / 138),
        *applause(-4, 1, 13),
    ]
    return Cue(5.6, parts, tempo=138, lufs=-16)


def place() -> Cue:
    """For the third and the second: it stops on the dominant, since more is to come."""
    parts = [
        Part(I.BRASS, 0, play("G3+B3+D4:.14 A3+C#4+E4+A4:.6!", hold=0.9), reverb=0.6),
        Part(I.TIMPANI, -3, play("G2:.14 A2:.6!")),
        Part(I.GLOCKENSPIEL, -8, play("E6:.14 A6:.6"), pan=0.4),
        *applause(-2, 0.1, 1.8),
    ]
    return Cue(1.8, parts)


def champion() -> Cue:
    """Heralds: trumpets call, horns answer, and the orchestra crowns it."""
    call = "D5:.75 A4:.25 D5:1/3 F#5 A5 | B5:1 G5:.5 B5 | A5:1 E5:1/3 F#5 G5 | F#5+A5:4"
    answer = "-:1 D4:1/3 A3 F#4 | G4:.75 D4:.25 G4:1 | E4:.75 C#4:.25 A4:1 | D4+A4:4"
    parts = [
        Part(I.TRUMPET, 0, play(call, velocity=118), pan=0.25, reverb=0.7),
        Part(I.HORNS, -1, play(answer, velocity=116), pan=-0.3, reverb=0.7),
        Part(I.BRASS, -3, play(f"{D_MAJOR}:2! G2+D3+B3+G4 A2+E3+C#4+G4"), reverb=0.5),
        Part(I.ORCHESTRA_HIT, -4, play("D4:1", velocity=118), reverb=0.7),
        Part(I.HARP, -7, play(f"D3:.11 {D_MAJOR_RUN}", 5, hold=6), pan=-0.5),
        Part(I.TIMPANI, -2, play("D2+D3:2! G2") + roll("A2", 4, 6, 1 / 6) + play("D2+D3:2!", 6)),
        Part(I.ORCHESTRA_KIT, -6, play("cymbal:2 cymbal") + roll("snare", 4, 6, 0.125)),
        Part(boom(0), -6, reverb=0),
        *last_chord(6, 4, 60 / 116),
        *applause(-2, 0.2, 13),
    ]
    return Cue(6.8, parts, tempo=116, lufs=-16)


CEREMONIES = (stakes, option, suspense, cheque, place, champion)
