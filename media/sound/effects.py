"""The effects. Their beats are seconds."""

import random

from sound.ceremonies import CEREMONIES
from sound.fanfares import D_MAJOR, D_MAJOR_RUN, applause, net, victory
from sound.foley import boom, crowd_groan, whoosh
from sound.score import Cue, Note, Part, key_number, play
from sound.score import Instrument as I


def click() -> Cue:
    parts = [
        Part(I.MARIMBA, 0, play("D6:.06"), reverb=0.1, swell=[(0.02, 1), (0.15, 0.1)]),
        Part(I.KIT, -8, play("claves:.05"), reverb=0.1),
    ]
    return Cue(0.2, parts, lufs=-27)


def tick() -> Cue:
    parts = [
        Part(I.WOODBLOCK, 0, play("D5:.1", velocity=116), reverb=0.25),
        Part(I.PIZZICATO, -1, play("A4+A5:.1"), reverb=0.25),
    ]
    return Cue(0.4, parts, lufs=-23)


def chosen() -> Cue:
    """A latch, then a suspended chord that waits for the verdict."""
    parts = [
        Part(I.TIMPANI, -1, play("A2:.13 D2+D3:1!", velocity=104)),
        Part(I.BRASS, -1, play("A2+A3:.12 D3+A3+D4+G4:.5!"), swell=[(0.25, 1), (0.7, 0.3)]),
        Part(I.TREMOLO, -3, play("D4+G4+A4+D5:1.1", 0.1), reverb=0.7),
        Part(I.KIT, -10, play("stick:.13 stick!")),
        Part(boom(0.13), -6, reverb=0),
    ]
    return Cue(1.6, parts)


def right() -> Cue:
    parts = [
        Part(I.BRASS, 0, play(f"A3+C#4+E4:.11 A3+C#4+E4 {D_MAJOR}+D5:.7!", hold=0.88), reverb=0.6),
        Part(I.TRUMPET, -3, play("A4:.11 E5 F#5:.7", velocity=112), pan=0.25, reverb=0.6),
        Part(I.STRINGS, -6, play("D5+F#5+A5:.9", 0.2), pan=-0.3),
        Part(I.GLOCKENSPIEL, -6, play("D6:.07 F#6 A6 D7:.6", 0.22, hold=3), pan=0.4),
        Part(I.TIMPANI, -4, play("A2:.22 D3:1!")),
        Part(I.ORCHESTRA_KIT, -8, play("cymbal:2", 0.22)),
        *applause(-1, 0.15, 2.3),
    ]
    return Cue(2.3, parts)


def wrong() -> Cue:
    """A low thud, and the audience groans. No two voices share a pitch or a pace."""
    chance = random.Random(4)
    voices = []
    for key in (53, 54, 57, 60, 64, 65, 66):
        start, detune = chance.uniform(0.05, 0.25), chance.uniform(-0.9, 0.9)
        bend = [(start, detune - 1.5), (start + 0.25, detune), (2.3, detune - chance.uniform(6, 9))]
        swell = [(start, 0), (start + 0.2, 1), (1.4, 0.8), (chance.uniform(1.9, 2.3), 0)]
        note = Note(-0.5, 3, key, 100)
        voices.append(Part(I.OOHS, -10, [note], chance.uniform(-0.8, 0.8), 0.4, swell, bend))
    parts = [
        *voices,
        Part(crowd_groan(2.3, people=24), 0, reverb=0.4),
        Part(I.PIANO, -6, play("D2+G#2+D3:.6", velocity=112)),
        Part(I.TIMPANI, -6, play("D2:1!")),
    ]
    return Cue(2.6, parts)


def timeout() -> Cue:
    sag = [(0.5, 0), (1.1, -2)]
    parts = [
        Part(I.BRASS, 0, play("D3+G#3+D4+F4:.2 C#3+G3+C#4+E4:.9", 0, 120, 0.85), bend=sag),
        Part(I.TUBULAR_BELLS, -3, play("D4+G#4:1.6", velocity=116), reverb=0.7),
        Part(I.TIMPANI, -3, play("D3:.2 G2:1!")),
        Part(boom(0.2), -6, reverb=0),
    ]
    return Cue(1.8, parts)


def fifty() -> Cue:
    """Two strokes, one to each side, for the two answers that go."""
    parts = [
        Part(whoosh(0, 0.25, 7000, 900, 0.2), -4, pan=-0.7),
        Part(whoosh(0.22, 0.3, 6000, 700, 0.2), -4, pan=0.7),
        Part(I.PIZZICATO, 0, play("A3+E4+A4:.22 D3+A3+D4", 0.02, 116)),
        Part(I.GLOCKENSPIEL, -2, play("A6:.22 D6:.7", 0.02), reverb=0.7),
    ]
    return Cue(1.2, parts)


def time() -> Cue:
    """A clock is wound, and chimes."""
    winding = "D5:.1 A4:.09 D5:.08 A4:.07 D5:.06 A4:.05 D5"
    parts = [
        Part(I.WOODBLOCK, -4, play(winding), pan=-0.3),
        Part(I.HARP, -2, play("D4:.07 E4 G4 A4 D5 E5 G5 A5", hold=6), pan=0.3),
        Part(I.CELESTA, 0, play("D5+A5+D6:.9", 0.55), reverb=0.7),
        Part(I.TUBULAR_BELLS, -4, play("D5:.9", 0.55), reverb=0.7),
    ]
    return Cue(1.6, parts)


def swap() -> Cue:
    """One question slides out and another slides in."""
    parts = [
        Part(whoosh(0, 0.4, 5000, 500, 0.3), -5, pan=-0.6),
        Part(whoosh(0.3, 0.4, 500, 6000, 0.7), -5, pan=0.6),
        Part(I.HARP, 0, play("A5:.05 G5 E5 D5 A4 G4 D4 G4 A4 D5 E5 G5", hold=4)),
        Part(I.CELESTA, -1, play("A5+E6:.6", 0.62), reverb=0.7),
    ]
    return Cue(1.4, parts)


def friend() -> Cue:
    """Two rings, and the receiver is lifted."""
    rings = [(0.5, 1), (0.58, 0), (0.75, 0), (0.76, 1), (1.25, 1), (1.29, 0)]
    parts = [
        Part(I.TELEPHONE, 0, play("C4:.76 C4:.6"), reverb=0.15, swell=rings, brightest=6000),
        Part(I.KIT, -6, play("stick:.07 stick!", 1.3), reverb=0.1),
        Part(I.WOODBLOCK, -9, play("D3:.1", 1.37), reverb=0.1),
        Part(I.VIBRAPHONE, -4, play("A4:.11 D5:.3", 1.48)),
    ]
    return Cue(2, parts, lufs=-18)


def audience() -> Cue:
    """Keypads chatter, climbing, until the count is in."""
    chance = random.Random(9)
    scale = [key_number(name) for name in ("D5", "F5", "G5", "A5", "C6", "D6", "F6", "G6", "A6")]
    sides = [
        [
            Note(step * 0.085 + lag, 0.07, scale[step // 3 + chance.randrange(5)], 70 + step * 3)
            for step in range(14)
        ]
        for lag in (0, 0.04)
    ]
    parts = [
        Part(I.MARIMBA, -2, sides[0], pan=-0.6),
        Part(I.MARIMBA, -3, sides[1], pan=0.6),
        Part(I.TREMOLO, -4, play("A3+E4+G4:1.25"), swell=[(0, 0.3), (1.2, 1)]),
        Part(I.CELESTA, 0, play("D5+A5+D6:.6", 1.27), reverb=0.7),
        Part(I.PIZZICATO, -3, play("D3+A3+D4:.4", 1.27)),
    ]
    return Cue(2, parts)


def question() -> Cue:
    """The first notes of the theme, left hanging."""
    parts = [
        Part(whoosh(0, 0.35, 700, 6000, 0.7), -9),
        Part(I.HORNS, -1, play("A3:.12 D4 A3+E4+A4:.5", velocity=116), reverb=0.7),
        Part(I.CELESTA, -3, play("A5:.12 D6 E6:.6"), pan=0.3, reverb=0.7),
        Part(I.PIZZICATO, -4, play("A3:.12 D4 D3+A3+E4"), pan=-0.3),
        Part(I.TIMPANI, -4, play("D2:1", 0.24)),
    ]
    return Cue(1.4, parts, lufs=-18)


def farewell() -> Cue:
    """A plagal cadence under warm applause."""
    parts = [
        Part(I.HORNS, -1, play("G3+B3+G4:.45 G3+Bb3+E4 F#3+A3+D4:1.2"), reverb=0.7),
        Part(I.STRINGS, -3, play("G2+D4+B4:.45 G2+D4+Bb4 D3+F#4+A4:1.4", hold=1), reverb=0.6),
        Part(I.HARP, -5, play(f"D3:.07 {D_MAJOR_RUN}", 0.9, hold=8), pan=-0.4),
        *applause(0, 0, 3.3),
    ]
    return Cue(3.3, parts)


INTERFACE = (click, tick, question, chosen)
VERDICTS = (right, wrong, timeout, net, victory, farewell)
LIFELINES = (fifty, time, swap, friend, audience)
EFFECTS = {score.__name__: score for score in (*INTERFACE, *VERDICTS, *LIFELINES, *CEREMONIES)}
