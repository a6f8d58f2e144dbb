# shellcheck shell=bash
sample yaml 'hurts a crate' | sed 's/health: 5/health: 4/' | put mine.yaml
shows text FAIL "$(cairn test mine.yaml 2>&1)"
sample yaml 'hurts a crate' >mine.yaml
