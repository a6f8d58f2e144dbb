# What many rooms share. A room that extends one of these adds to its scatter and furniture.
rooms:
  bookish:
    abstract: true
    scatter:
      books: {presets: [book_pile], count: [2, 5], spacing: 1.5, scale: [0.8, 1.15]}

  # For rectangles, and other rooms that fill the corners of their box.
  webbed:
    abstract: true
    furniture:
      webs: {preset: cobweb, at: [0.85, 0.85], turn: 45, mirror: both, chance: 0.4}

presets:
  college_clock:
    systems:
      place:
      sound: {play: clock, radius: 12}
  college_drip:
    systems:
      place:
      sound: {play: drip, radius: 10}
  college_whispers:
    systems:
      place:
      sound: {play: whispers, radius: 14}
