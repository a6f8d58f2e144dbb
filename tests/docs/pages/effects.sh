# shellcheck shell=bash
excerpt c scale_pace src/systems/effects/pace.c
