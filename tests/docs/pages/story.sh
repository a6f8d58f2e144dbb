# shellcheck shell=bash
in_handler objective
