# shellcheck shell=bash
write_model my_mod/knight.glb Idle Walking Running Slice Dodge Blocking
