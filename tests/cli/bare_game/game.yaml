# The game that docs/reference.md describes: only what the engine gives every game.
id: bare
