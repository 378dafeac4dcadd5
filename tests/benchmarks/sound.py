"""What synthesis costs in CPU time. Given a folder, also writes every piece and sound there as WAV."""

import sys
from pathlib import Path
from time import process_time

import numpy as np
import soundfile

from game.ui.audio.jukebox import render
from game.ui.audio.recipes import stock_sounds
from game.ui.audio.score import PIECES
from game.ui.audio.soundboard import load_effect
from game.ui.audio.synth import RATE


def keep(name, pcm):
    for folder in map(Path, sys.argv[1:]):
        folder.mkdir(parents=True, exist_ok=True)
        soundfile.write(folder / f"{name}.wav", pcm, RATE)


for piece in PIECES:
    start = process_time()
    pcm = render(piece)
    spent = process_time() - start
    peak, rms = (20 * np.log10(level / 32767) for level in (np.abs(pcm).max(), pcm.std()))
    print(
        f"{piece:7} {len(pcm) / RATE:3.0f} s of music in {spent:.2f} s; peak {peak:.1f} dB, RMS {rms:.1f} dB"
    )
    keep(f"music-{piece}", pcm)

start = process_time()
effects = {name: load_effect(name).pcm for name in stock_sounds()}
megabytes = sum(pcm.nbytes for pcm in effects.values()) / 1e6
print(f"{len(effects)} sounds in {process_time() - start:.2f} s, {megabytes:.0f} MB")
for name, pcm in effects.items():
    keep(name, pcm)
