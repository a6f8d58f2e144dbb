# A derelict spaceship: find the keycard, and reach the escape pod before your air runs out.
#
#   cairn play     plays it, and takes each change as you save it
#   cairn check    lists every fault, with its file and line
#   cairn test     runs the scenarios
#
# Every .yaml and .lua file below this folder is read, whatever its name. The manual's tutorial.md is a tour of them.
id: derelict
title: Derelict
version: 0.1

level: ship         # Where a run begins: see ship/level.yaml.
player: salvager    # As whom: see salvager.yaml.

# Any of the engine's words can be replaced.
texts:
  title.line: The crew is gone. The ship is not empty.
  end.won: Escaped
  end.died: Lost with the ship
  cause.ailment.suffocation: Your air ran out.
