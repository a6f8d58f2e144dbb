# A game with no content, whose script prints the globals that it was given.
id: globals
