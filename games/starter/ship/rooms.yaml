# Positions are metres east and south of a room's north-west corner. The generator turns and flips each room.
rooms:
  airlock:
    size: [8, 8]
    stairs: {at: [1, 4]}    # The player arrives 3 m in front of this.
    doors: {inner: {side: east, at: 4, length: 4}}
    furniture:
      crates: {preset: crate, at: [1.4, 1.4], mirror: y, askew: 15}
      spare: {preset: air_bottle, at: [4, 2]}

  gangway:                  # Any outline will do: `#` is floor, `D` is where a doorway may be, and `o` is a column.
    shape: |
      #DDDDDDDDDD#
      D##########D
      D##########D
      D##########D
      D##########D
      ###########D
      ......#####D
      ......######
      ......#DDDD#
    furniture:
      lamp: {preset: alarm_lamp, at: [8.5, 3]}

  hold:
    size: [14, 12]
    furniture:
      stacks: {preset: crate, at: [4.5, 4], repeat: [2, 1], step: [1.1, 0], mirror: both, chance: 0.8, askew: 8}
    scatter:
      strays: {presets: [crate], count: [2, 4], by_walls: true}

  cryo_ward:
    size: [13, 10]
    furniture:
      sleepers: {preset: cryo_tube, at: [4, 5], repeat: [3, 1], step: [2.5, 0]}

  workshop:
    size: [8, 8]
    furniture:
      prize: {preset: splitter, at: [4, 4]}
    scatter:
      crates: {presets: [crate], count: [2, 3], by_walls: true}

  reactor_room:
    size: [12, 12]
    furniture:
      core: {preset: reactor, at: [6, 6]}

  pod_bay:
    size: [12, 10]
    stairs: {at: [3, 5]}    # The level's `goal` stands here.
    doors: {inner: {side: east, at: 5, length: 8}}
