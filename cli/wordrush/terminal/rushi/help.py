"""The rules in brief, and how to play them in each front end."""

RULES = """\
Race six cards to your opponent's home row. On your turn:

Place  Lay the card in your hand on an empty square that a card of
       yours points at, and pick that card up. On the far row, the
       card that you lay is locked.
Swap   Exchange your hand with a card of yours. Never twice in a row.
Pass   Only if you can do neither.

A side arrow points four ways, a corner arrow along the diagonals,
and a single one way, which you choose whenever you lay it.

Six locked cards win. If you still have a card on your own home row
at the deadline, you lose. If the last turn comes, 100 turns later,
more locked cards win."""

SCREEN = f"""\
{RULES}

Arrows, Tab   Move between squares, or aim a single.
Enter, click  Choose a lit square to place on it. Or choose your card
              first, then a square; choose the card again to swap.
Esc           Start your move again.

Blue's cards have a double edge and a B, Green's a thin one and a G.
◇ you can place here   ⇄ you can swap this   ✓ locked
* just laid            ∘ just picked up      ? being laid
The game is saved after every move."""

COMMANDS = """\
b1c2     place on c2, pick up b1     @c1      swap with c1
b1c2N    the same, aiming a single   pass     when you have no move
moves    list the legal moves        hint     ask for a good move
undo     take your move back         draw     offer a draw
resign   give up                     quit     stop; the game is saved
board    show the board again        position show it in notation
record   show the game's record      help     show the rules and this list"""

KEY = """\
Blue is in capitals, Green in small letters. N E S W: a single and its aim.
P: a side arrow. X: a corner arrow. L: a locked card."""
OFFER = "That is the whole game. Play one now, against the beginner bot?"
