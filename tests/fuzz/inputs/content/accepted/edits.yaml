id: edits
damage_types: {fire: , frost: }
presets:
  base:
    systems:
      place:
      resistance: {against: {fire: 0.5, frost: 0.25}}
      ears: {familiar: [step, door]}
      obstacle: {shape: box, size: [1, 2]}
  child:
    extends: base
    systems:
      resistance: {against: {without: [fire]}}
      ears: {familiar: {remove: [door], append: shot}}
      obstacle: {size: {y: {times: 2, plus: 1}}}
%%%
%%%
%%%
id: more
%%%
patches:
  base:
    without: [obstacle]
    systems:
      ears: {familiar: {remove: step, append: [bell]}}
  child:
    extends: {remove: base, append: base}
    systems:
      resistance: {against: {frost: {times: 2}}}
