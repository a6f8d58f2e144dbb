# Things that light, soak, burn and bewitch.
presets:
  lantern:
    extends: item
    systems:
      item:
        title: Lantern
        description: Brass, glass and six minutes of courage. Use it to work the shutter. Throw it only once.
        weight: 1
        slots: [left_hand]
      body: {model: lantern}
      light: {color: "#ffb15c", radius: 10, intensity: 2.1, flicker: 0.2}
      wick: {lasts: 360, dark_model: dark_lantern}
      burst: {on_impact: true, radius: 1.6, damage: 1.5, type: fire, effect: burning, seconds: 2.5, leaves: fire_splash}
      clatter: {landing: 14}

  oil_flask:
    extends: item
    systems:
      item:
        title: Flask of oil
        description: Half a lantern's worth. It would go a good deal faster over a ghoul.
        weight: 0.4
        stack: 5
      body: {model: oil_flask}
      consumable:
      restorative: {gauges: {oil: 50}}
      burst: {on_impact: true, radius: 1.8, effect: oiled, leaves: oil_splash}
      clatter: {landing: 12}

  water_flask:
    extends: item
    systems:
      item:
        title: Flask of water
        description: From the college well, so do not drink it. Empty it over yourself, or throw it.
        weight: 0.4
        stack: 5
      body: {model: water_flask}
      consumable:
      dose: {effects: [wet]}
      burst: {on_impact: true, radius: 1.8, effect: wet, leaves: water_splash}
      clatter: {landing: 12}

  powder_keg:
    systems:
      place:
      body: {model: powder_keg}
      collider: {radius: 0.38}
      health: {max: 4}
      conditions:
      immunity: {to: [poisoned, bleeding, afraid]}
      tinder: {sparks: [fire, shock], effect: burning}
      burst: {on_death: true, radius: 3, damage: 12, type: fire, force: 3, noise: 60, spoiled_by: [wet], leaves: fireball}

  moth_charm:
    extends: item
    systems:
      item:
        title: Moth charm
        description: Hold it up to a creature, and look back at yourself through its eyes. Leave yourself somewhere safe.
        weight: 0.1
        slots: [neck]
      body: {model: moth_charm}
      charm: {range: 8, seconds: 15, cost: 15}

  light_spell:
    extends: remedy
    systems:
      item:
        title: Fiat lux
        description: A spell, copied out a hundred times as a punishment. Read aloud, it needs no oil, and cannot be shuttered.
        weight: 0.01
      body: {model: spell_slip}
      dose: {effects: [haloed]}

  briar_hat:
    extends: item
    systems:
      item:
        title: Briar hat
        description: The hedge-warden's. It has taken root in every head that wore it, and looks after its own.
        weight: 0.4
        slots: [head]
      body: {model: briar_hat}
      bestow: {effect: thorny}

  sextons_bell:
    extends: item
    systems:
      item:
        title: Sexton's bell
        description: Rung at burials, to send off whatever had come to watch. It has one peal left in it.
        weight: 0.6
      body: {model: sextons_bell}
      consumable:
      burst: {on_use: true, radius: 7, noise: 40, effect: afraid, seconds: 6}

  splash:
    abstract: true
    systems:
      place:
      transient: {seconds: 0.55, clip: burst}
  water_splash: {extends: splash, systems: {body: {model: water_splash}}}
  oil_splash: {extends: splash, systems: {body: {model: oil_splash}}}
  fire_splash:
    extends: splash
    systems:
      body: {model: fire_splash}
      light: {color: "#ff9038", radius: 9, intensity: 4, flicker: 0.4, offset: [0, 1, 0]}
  fireball:
    extends: fire_splash
    systems:
      body: {scale: 1.9}
      light: {radius: 15, intensity: 7}
