"""The colours of every screen: a dark table, cream cards and golden sand."""

from textual.theme import Theme

TABLE = "#12161f"
PANEL = "#232a3a"
TEXT = "#e8e6df"
MUTED = "#939bb0"
CARD = "#f3ead3"
INK = "#1c2233"
SAND = "#f4bf4f"
GOOD = "#7bd88f"
BAD = "#ff6b6b"
BLUE = "#6cb2ff"

THEME = Theme(
    name="wordrush",
    primary=SAND,
    secondary=BLUE,
    accent=SAND,
    warning=SAND,
    error=BAD,
    success=GOOD,
    foreground=TEXT,
    background=TABLE,
    surface="#1a202d",
    panel=PANEL,
    variables={"footer-key-foreground": SAND, "footer-background": PANEL},
)
