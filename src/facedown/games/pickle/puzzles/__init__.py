"""The daily puzzle: an endgame for two, in which one move wins by force and every other loses."""
