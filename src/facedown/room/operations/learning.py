"""Guided deals."""
