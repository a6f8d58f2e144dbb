ambiences:
  night_forest:
    moon_color: "#74a4ff"
    moon_intensity: 1.5
    moon_bearing: 178
    moon_elevation: 48
    sky_color: "#5478d8"
    sky_intensity: 0.42
    fog_color: "#1f3a5c"
    fog_start: 9
    fog_end: 30
    mist: 0.1
    ground_color: "#525e44"
    motes: 170
    mote_color: "#dcff7c"
    vignette: 0.55
    camera_pitch: 48
    camera_distance: 24
    field_of_view: 32
    cutaway: 3.6
    see_through: 0.2
    memory_color: "#4870b4"
    unseen_color: "#0e1a30"
    unseen_depth: 0.3
    rim_color: "#88a4d8"
    glimmer: glimmer

  # Indoors the moon is only a faint, steep light that sets things on the floor. Candles do the rest.
  college_halls:
    moon_color: "#b4bcdc"
    moon_intensity: 0.3
    moon_bearing: 115
    moon_elevation: 62
    sky_color: "#b4a8b4"
    sky_intensity: 0.29
    fog_color: "#07070b"
    fog_start: 8
    fog_end: 26
    ground_color: "#07070b"
    ground_roughness: 0
    wind: 0.3
    motes: 512
    mote_color: "#c8b088"
    mote_size: 0.09
    mote_glow: 0
    exposure: 0.9
    vignette: 0.55
    camera_pitch: 52
    camera_distance: 23
    field_of_view: 32
    see_through: 0.6
    memory_color: "#5c6484"
    cutaway: 1.7
    cutaway_height: 2.25
    rim_color: "#7880a0"
    glimmer: glimmer
