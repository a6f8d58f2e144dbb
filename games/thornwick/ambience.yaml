ambiences:
  night_forest:
    moon_color: "#74a4ff"
    moon_intensity: 1.3
    moon_bearing: 178
    moon_elevation: 48
    sky_color: "#5478d8"
    sky_intensity: 0.27
    fog_color: "#1f3a5c"
    fog_start: 7
    fog_end: 30
    mist: 0.16
    ground_color: "#525e44"
    motes: 170
    mote_color: "#dcff7c"
    vignette: 0.62
    camera_pitch: 48
    camera_distance: 24
    field_of_view: 32
    cutaway: 3.6
