# Who is at odds with whom. A faction helps its own, and ignores any that it does not name.
factions:
  # Whoever has come in from the road, and so has no understanding with anything.
  strangers: {}
  # They leave the woodlanders alone, who leave out the bones. They cannot abide what ought to be bones.
  wolves: {hunts: [strangers, the_dead]}
  the_dead: {hunts: [strangers, wolves, woodlanders]}
  hermits: {}
  rats: {hunts: [strangers], fears: [wolves]}
  woodlanders: {hunts: [the_dead]}
  # The things of the deep wood, which nothing else cares to hunt.
  cryptids: {hunts: [strangers]}
  # The dead still touch their caps to a porter, and he does not look closely.
  porters: {hunts: [strangers, rats]}
  # Books and furniture.
  fittings: {hunts: [strangers]}
