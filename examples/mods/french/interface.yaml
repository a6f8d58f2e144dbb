translations:
  # Texts go by their ids.
  title.continue: Continuer
  title.new_run: Nouvelle partie
  menu.settings: Réglages
  menu.quit: Quitter
  menu.choose: Choisir
  menu.back: Retour
  screen.inventory: Sac
  screen.bench: Établi
  screen.map: Carte
  screen.log: Journal
  screen.close: Fermer
  hud.in_hand: En main
  hud.carried: Sur soi
  hud.worn: Tenue
  hud.take: Prendre
  hud.stow: Ranger
  hud.throw: Lancer
  hud.drop: Poser
  hud.noise: Bruit
  hud.light: Lumière
  talk.go_on: Suite
  talk.leave: Partir
  log.gained: "Obtenu : {subject}"
  objective.shack: Suivez la fumée jusqu'à la cabane du trappeur

  # So do gauges, slots and verbs.
  health: Santé
  stamina: Endurance
  sanity: Raison
  oil: Huile
  right_hand: Main droite
  read: Lire

  # Titles, descriptions and the names of keys go by their own words.
  A letter: Une lettre
  Boar spear: Épieu
  The crossbar stops whatever you have stuck from walking up the shaft to discuss it.:
    La traverse empêche ce que vous avez embroché de remonter la hampe pour en discuter.
  The Trapper's Shack: La cabane du trappeur
  Enter: Entrée
  Escape: Échap
  Space: Espace
