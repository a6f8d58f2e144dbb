ambiences:
  night_forest:
    moon_color: "#86b0ff"
    moon_intensity: 0.75
    moon_bearing: 205
    moon_elevation: 52
    sky_color: "#5478d8"
    sky_intensity: 0.34
    fog_color: "#1b2f4a"
    fog_start: 5
    fog_end: 30
    mist: 0.22
    ground_color: "#56643f"
    motes: 170
    mote_color: "#dcff7c"
    vignette: 0.55
    camera_pitch: 48
    camera_distance: 24
    field_of_view: 32
    cutaway: 3.6
