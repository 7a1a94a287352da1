"""Sets up if need be, then runs the tests. Arguments go to pytest."""

import os
import sys

from environment import ROOT, hand_over, prepare

if __name__ == "__main__":
    prepare("test")
    os.chdir(ROOT)
    hand_over("-m", "pytest", "--numprocesses=auto", "--maxprocesses=4", *sys.argv[1:])
