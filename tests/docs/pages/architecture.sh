# shellcheck shell=bash
is_diagram 'YAML ──content'
