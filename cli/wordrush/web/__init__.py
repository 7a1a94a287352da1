"""The browser front end of Word Rush: rooms, their protocol and the pages. It holds no rule."""
