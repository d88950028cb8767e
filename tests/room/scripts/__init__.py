"""Each module has a `script` of requests, which test_bindings.py sends to every kind of room."""

DAY = "2026-12-25"
BEN, CY, TABLET = (letter * 32 for letter in "bct")
