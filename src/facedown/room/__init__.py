"""Tables, their logs, bots' turns and the store. Nothing here knows HTTP.

`table`, `fold`, `commands`, `hosting` and `snapshot` are pure and need only the standard library.
"""
