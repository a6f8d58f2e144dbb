effects:
  acrobatic: {title: Acrobatic}
  brawny: {title: Brawny}
  keen_eyed: {title: Keen-eyed}
  iron_willed: {title: Iron-willed}
  thick_skinned: {title: Thick-skinned}
  fleet: {title: Fleet}
  frail: {title: Frail}
