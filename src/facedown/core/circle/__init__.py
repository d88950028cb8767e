"""Taking turns round a room. The only seat is the dealer's, who enters everybody's answers."""
