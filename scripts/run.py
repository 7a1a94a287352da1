"""Sets up if need be, then runs wordrush: python3 scripts/run.py check cat --category animals"""

import sys

from environment import hand_over, prepare

if __name__ == "__main__":
    prepare()
    hand_over("-P", "-m", "wordrush", *sys.argv[1:])
