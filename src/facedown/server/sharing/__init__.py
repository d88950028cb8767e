"""Letting more people in while the room runs: on this network, and through a tunnel."""
