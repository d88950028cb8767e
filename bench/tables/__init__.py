"""Tables under load, beside boardgame.io. First run `npm ci` in this folder."""
