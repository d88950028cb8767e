"""Routes and sockets over the room, and the process that serves them."""
