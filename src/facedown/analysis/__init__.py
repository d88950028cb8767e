"""Odds and reviews, for any game."""
