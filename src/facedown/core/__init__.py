"""Cards, moves, shuffles, games, views and records. Nothing here knows any one game."""
