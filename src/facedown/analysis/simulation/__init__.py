"""Many games between bots: what is played, who plays it, and what the counts say."""
