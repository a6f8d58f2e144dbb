ambiences:
  night_forest:
    moon_color: "#7ca4ff"
    moon_intensity: 2.6
    moon_bearing: 160
    moon_elevation: 42
    sky_color: "#4870e8"
    sky_intensity: 0.44
    fog_color: "#1c3c6c"
    fog_start: 10
    fog_end: 32
    mist: 0.1
    ground_color: "#485c48"
    motes: 170
    mote_color: "#dcff7c"
    vignette: 0.6
    camera_pitch: 48
    camera_distance: 23
    field_of_view: 32
    cutaway: 3.6
    see_through: 0.2
    memory_color: "#5c8cdc"
    unseen_color: "#08122a"
    unseen_depth: 0.22
    rim_color: "#88a4d8"
    glimmer: glimmer

  # Indoors the moon is only a faint, steep light that sets things on the floor. Candles do the rest.
  college_halls:
    moon_color: "#94acf8"
    moon_intensity: 0.4
    moon_bearing: 115
    moon_elevation: 62
    sky_color: "#8890e0"
    sky_intensity: 0.36
    fog_color: "#080a14"
    fog_start: 8
    fog_end: 26
    ground_color: "#080a14"
    ground_roughness: 0
    wind: 0.3
    motes: 512
    mote_color: "#c8b088"
    mote_size: 0.09
    mote_glow: 0
    exposure: 1.0
    vignette: 0.45
    camera_pitch: 52
    camera_distance: 22
    field_of_view: 32
    see_through: 0.6
    memory_color: "#5868a0"
    cutaway: 1.7
    cutaway_height: 2.25
    rim_color: "#7880a0"
    unseen_color: "#080a14"
    glimmer: glimmer

  # Each floor is colder than the last.
  lower_halls:
    extends: college_halls
    moon_color: "#a89cf8"
    sky_color: "#8878e0"
    sky_intensity: 0.33
    memory_color: "#64609c"
  college_crypt:
    extends: college_halls
    moon_color: "#84d0d8"
    sky_color: "#58a0b0"
    sky_intensity: 0.32
    mote_color: "#a0c8b8"
    memory_color: "#4c7480"
