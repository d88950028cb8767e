"""`facedown check`: many games of any game, searched for faults and measured."""
