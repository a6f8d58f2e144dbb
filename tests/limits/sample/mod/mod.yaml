id: tough
version: "1.0"

patches:
  hero:
    systems:
      health: {max: {times: 1.5}}
      tally: {step: 2}
