"""What a party server allows, and how long it waits. Times are in seconds. See docs/rooms.md."""

ROOMS = 1_000  # The owner has as many again, so that guests can't use them up.
SOCKETS = 7_000
PEOPLE = 40
SCREENS = 8

MESSAGE_BYTES = 16_384
TEXT_LENGTH = 200
SETTINGS_BYTES = 12_000  # Every view holds them.
ID_LENGTH = 64
MESSAGES_A_SECOND = 30
MESSAGE_BURST = 120
REFUSALS_A_ROUND = 100  # For each player. Every view lists them all.

TO_JOIN = 30.0
SILENCE = 5.0  # After this long with no message and no pong, a player counts as gone.
FOR_A_PLAYER = 20.0
FOR_THE_HOST = 5.0
TO_VOTE = 30.0
TO_READ_A_RULING = 5.0
SEAT_KEPT = 600.0  # Someone who has been gone for longer gets no seat at a new game.
IDLE_ROOM = 7_200.0
UNUSED_ROOM = 600.0  # For a guest's room that nobody is a member of.

DELAY = 0.5  # The longest round trip that is allowed for.
DELAY_A_TURN = 1.0  # In all, or a stream of wrong answers would hold the sand still.
